import { savedGame } from './games';

/** Seats 1 to 6 are Citizens, 7 is the Sheriff, 8 and 9 are Mafia, and 10 is the Don. */
export const ROLES = [...Array(6).fill('citizen'), 'sheriff', 'mafia', 'mafia', 'don'];

export const SPORT = { rules: 'sport', roles: ROLES };

export const sportGame = (fields = {}) => savedGame({ ...SPORT, ...fields });

/** A round of speeches from `first`. `named` has each speaker's nominee. */
export const speeches = (first, named = {}, out = []) =>
  ROLES.map((_, index) => ((first - 1 + index) % 10) + 1)
    .filter((by) => !out.includes(by))
    .map((by) => ({ type: 'nominate', by, target: named[by] ?? null }));

export const night = (shot, don = null, sheriff = null) => [
  { type: 'attack', target: shot },
  { type: 'act', role: 'don', target: don },
  { type: 'act', role: 'sheriff', target: sheriff }
];

export const fouls = (by, count = 1) => Array(count).fill({ type: 'foul', by });
export const removal = (target) => ({ type: 'expel', target, reason: 'foul' });
export const vote = (tally) => ({ type: 'vote', tally });

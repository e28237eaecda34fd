import { phraseOf } from '../../../src/lib/messages/keys';
import { gameIn, goOn, make, sit, stepIn } from '../liveGames';

export const act = (role, ...seats) => ({ type: 'act', role, seats });
export const attack = (...seats) => act('werewolf', ...seats);
export const vote = (tally = {}) => ({ type: 'vote', tally });
export const brew = (cure = null, poison = null) => ({ type: 'brew', cure, poison });

/** A table of eight with these cards, and Villagers for the rest. It has no Sheriff unless its options say so. */
export const village = (cards, { options, ...fields } = {}) =>
  sit({
    rules: 'werewolf',
    roles: [...cards.split(' '), ...Array(8).fill('villager')].slice(0, 8),
    options: { sheriff: 'none', ...options },
    ...fields
  });

/** Goes through the screens, making these moves, and stops where another move is needed. */
export function through(live, ...moves) {
  const seen = [live];
  for (;;) {
    const next = goOn(live) ?? (moves.length > 0 && make(moves.shift())(live));
    if (next === null) throw new Error(`A move is refused at ${stepIn(live).name}`);
    if (!next) return seen;
    seen.push((live = next));
  }
}

export const stepNamed = (seen, name, round = undefined) =>
  seen.find(
    (live) => stepIn(live).name === name && (round === undefined || gameIn(live).round === round)
  );

/** Lists a secret's words and seats, and those of each secret that is shown with it. */
export const toldIn = (secret) =>
  secret ? [`${phraseOf(secret.says)} ${secret.seats}`.trim(), ...toldIn(secret.also)] : [];

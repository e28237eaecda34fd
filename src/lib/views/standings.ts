import { nameKey } from '../record/names';
import { recogniser, type Person, type Roster } from '../record/people';
import type { Summary } from '../record/summary';
import { rulesOf, RULE_SETS } from '../rules';
import type { Ending, Role, RulesId, Side } from '../rules/game';

export interface Score {
  games: number;
  wins: number;
}

export interface PlayerStanding extends Score {
  readonly person: Person;
  survived: number;
  readonly sides: Partial<Record<Side, Score>>;
  readonly roles: Partial<Record<Role, Score>>;
}

export interface RulesStanding {
  readonly rules: RulesId;
  readonly games: number;
  readonly endings: readonly { readonly side: Ending; readonly wins: number }[];
}

/** Only finished games count, so nothing here can tell of one that is still being played. */
export const isCounted = (game: Summary): game is Required<Summary> =>
  game.status === 'finished' && game.outcome !== undefined;

/** An evening runs past midnight: it is still tonight until this hour of the morning. */
const DAYBREAK = 6;

export function eveningBegan(time: number): number {
  const now = new Date(time);
  const yesterday = now.getHours() < DAYBREAK ? 1 : 0;
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - yesterday, DAYBREAK).getTime();
}

export function byName(a: { name: string }, b: { name: string }): number {
  const [first, second] = [nameKey(a.name), nameKey(b.name)];
  return first < second ? -1 : Number(first > second);
}

function count(score: Score, won: boolean): void {
  score.games++;
  if (won) score.wins++;
}

/** Most wins first; among equals, whoever needed fewer games. */
export function playerStandings(games: readonly Summary[], roster: Roster): PlayerStanding[] {
  const whoIs = recogniser(roster);
  const standings = new Map<Person, PlayerStanding>();
  for (const game of games.filter(isCounted)) {
    const { result, deaths } = game.outcome;
    for (const [index, player] of game.players.entries()) {
      const person = whoIs(player);
      const standing = standings.get(person) ?? {
        person,
        games: 0,
        wins: 0,
        survived: 0,
        sides: {},
        roles: {}
      };
      standings.set(person, standing);
      const won = result.winners.includes(index + 1);
      count(standing, won);
      if (!deaths.some(({ seat }) => seat === index + 1)) standing.survived++;
      if (!player.role) continue;
      count((standing.roles[player.role] ??= { games: 0, wins: 0 }), won);
      count((standing.sides[rulesOf(game).sideOf(player.role)] ??= { games: 0, wins: 0 }), won);
    }
  }
  return [...standings.values()].sort(
    (a, b) => b.wins - a.wins || a.games - b.games || byName(a.person, b.person)
  );
}

/** The sides of these rule sets, each once. */
export const sidesOf = (ids: readonly RulesId[]): Side[] => [
  ...new Set(ids.flatMap((id) => RULE_SETS[id].roles.map(RULE_SETS[id].sideOf)))
];

/** The endings to list for a rule set: each side that can win, and a draw once there has been one. */
export const endingsOf = (id: RulesId, drawn: boolean): Ending[] => [
  ...sidesOf([id]).filter((side) => side !== 'neutral'),
  ...(drawn ? (['draw'] as const) : [])
];

export function rulesStandings(games: readonly Summary[]): RulesStanding[] {
  const counted = games.filter(isCounted);
  return Object.values(RULE_SETS).flatMap(({ id }) => {
    const won = counted
      .filter(({ rules }) => rules === id)
      .map(({ outcome }) => outcome.result.side);
    const endings = endingsOf(id, won.includes('draw')).map((side) => ({
      side,
      wins: won.filter((each) => each === side).length
    }));
    return won.length > 0 ? [{ rules: id, games: won.length, endings }] : [];
  });
}

/** Two entries who have shared a table are two people, and merging them would count a game twice. */
export function satTogether(games: readonly Summary[], roster: Roster, ids: string[]): boolean {
  const whoIs = recogniser(roster);
  return games.some(({ players }) => {
    const seated = players.map((player) => whoIs(player).id);
    return ids.every((id) => seated.includes(id));
  });
}

/** The names in these games that belong to nobody on the roster. */
export function strangersIn(games: readonly Summary[], roster: Roster): string[] {
  const whoIs = recogniser(roster);
  const known = new Set(roster);
  const met = new Set(games.flatMap(({ players }) => players.map(whoIs)));
  return [...met].filter((person) => !known.has(person)).map(({ name }) => name);
}

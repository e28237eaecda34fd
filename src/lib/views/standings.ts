import { nameKey } from '../record/names';
import { recogniser, type Person, type Roster } from '../record/people';
import type { Summary } from '../record/summary';
import { rulesOf, RULE_SETS } from '../machines/ruleSets';
import type { Ending, Role, Side } from '../engine/cards';
import { roleIn, type RuleSet } from '../engine/ruleSet';

export interface Score {
  games: number;
  wins: number;
}

export interface PlayerStanding extends Score {
  readonly person: Person;
  survived: number;
  /** By a side's id, and by `roleKey`. */
  readonly sides: Partial<Record<string, Score>>;
  readonly roles: Partial<Record<string, Score>>;
}

export interface RulesStanding {
  readonly rules: RuleSet;
  readonly games: number;
  readonly endings: readonly { readonly ending: Ending; readonly wins: number }[];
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

/** Two games' roles are counted as one if they have the same id and side, as their plain cards do. */
export const roleKey = ({ id, side }: Role): string => `${side.id}.${id}`;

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
      const role = roleIn(rulesOf(game), player.role);
      if (!role) continue;
      count((standing.roles[roleKey(role)] ??= { games: 0, wins: 0 }), won);
      count((standing.sides[role.side.id] ??= { games: 0, wins: 0 }), won);
    }
  }
  return [...standings.values()].sort(
    (a, b) => b.wins - a.wins || a.games - b.games || byName(a.person, b.person)
  );
}

const once = <T>(items: readonly T[], key: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values()
];

/** The sides of these rule sets, each once. */
export const sidesOf = (ruleSets: readonly RuleSet[]): Side[] =>
  once(
    ruleSets.flatMap(({ roles }) => roles.map(({ side }) => side)),
    ({ id }) => id
  );

/** Every role, each once, with the plain cards last. */
export const allRoles = (): Role[] =>
  once(
    [false, true].flatMap((plain) =>
      RULE_SETS.flatMap(({ roles, plainRole }) =>
        roles.filter(({ id }) => (id === plainRole) === plain)
      )
    ),
    roleKey
  );

/** The endings to list for a rule set: each side that can win, and any other that has come up. */
export const endingsOf = ({ endings }: RuleSet, hasComeUp: (id: string) => boolean): Ending[] =>
  endings.filter(({ id, camp }) => camp !== 'neutral' || hasComeUp(id));

export function rulesStandings(games: readonly Summary[]): RulesStanding[] {
  const counted = games.filter(isCounted);
  return RULE_SETS.flatMap((rules) => {
    const won = counted
      .filter((game) => game.rules === rules.id)
      .map(({ outcome }) => outcome.result.side);
    const endings = endingsOf(rules, (id) => won.includes(id)).map((ending) => ({
      ending,
      wins: won.filter((each) => each === ending.id).length
    }));
    return won.length > 0 ? [{ rules, games: won.length, endings }] : [];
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

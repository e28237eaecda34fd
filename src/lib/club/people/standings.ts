import { nameKey } from '../../record/names';
import type { Person, Roster } from './people';
import { whoSat, type Seated } from './recognition';
import { finalRole, finalTeam, type Outcome } from '../../record/outcome';
import type { Summary } from '../../record/summary';
import { rulesOf, RULE_SETS } from '../../machines/game/ruleSets';
import type { Ending, Role, Team } from '../../engine/cards';
import { isOwn } from '../../engine/capabilities/ownRoles';
import { roleIn, type RuleSet } from '../../engine/ruleSet';

export interface Score {
  games: number;
  wins: number;
}

export interface PlayerStanding extends Score {
  readonly person: Person;
  /** Players who are level share a rank, as in 1, 2, 2, 4. */
  rank: number;
  survived: number;
  readonly sides: Partial<Record<string, Score>>;
  readonly roles: Partial<Record<string, Score>>;
  /** The custom roles among `roles`, which no rule set lists. */
  readonly ownRoles: Role[];
}

export interface RulesStanding {
  readonly rules: RuleSet;
  readonly games: number;
  readonly endings: readonly { readonly ending: Ending; readonly wins: number }[];
}

/** Only finished games count, so nothing here can tell of one that is still being played. */
export const isCounted = (game: Summary): game is Summary & { outcome: Outcome } =>
  game.status === 'finished' && game.outcome !== undefined;

/** An evening runs past midnight: it is still tonight until this hour of the morning. */
const DAYBREAK = 6;

export function eveningBegan(time: number): number {
  const now = new Date(time);
  const yesterday = now.getHours() < DAYBREAK ? 1 : 0;
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - yesterday, DAYBREAK).getTime();
}

/** A date in the future, from a wrong clock or a file, is not tonight. */
export const isTonight = ({ startedAt }: Summary, now: number): boolean =>
  eveningBegan(Date.parse(startedAt)) === eveningBegan(now);

/** Days as YYYY-MM-DD. An empty one leaves that end open. */
export interface Dates {
  readonly from: string;
  readonly to: string;
}

/** Both days are in it, and a game after midnight belongs to the evening before. */
export function isWithin({ startedAt }: Summary, { from, to }: Dates): boolean {
  const evening = eveningBegan(Date.parse(startedAt));
  const on = (day: string): number => eveningBegan(Date.parse(`${day}T12:00`));
  return (!from || evening >= on(from)) && (!to || evening <= on(to));
}

/** The games that are dated on a season's first day, but belong to the evening before it. */
export const beforeFirstEvening = (games: readonly Summary[], { from }: Dates): Summary[] =>
  games.filter(
    (game) =>
      Date.parse(game.startedAt) >= Date.parse(`${from}T00:00`) && !isWithin(game, { from, to: '' })
  );

/** Computes each name's sort key only once, because that is slow. */
export const sortedByName = <T>(items: readonly T[], nameOf: (item: T) => string): T[] =>
  items
    .map((item) => ({ item, key: nameKey(nameOf(item)) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ item }) => item);

export const seatedIn = (games: readonly Summary[], roster: Roster): Seated[] =>
  whoSat(
    games.map(({ players }) => players),
    roster
  );

/** Sport's Red and Black are counted apart from the other games' town and mafia. */
export const sideKey = ({ id, colour }: Team): string => colour ?? id;

/** Two games' roles are counted as one if they have the same id and side, as their plain cards do. */
export const roleKey = ({ id, side }: Role): string => `${sideKey(side)}.${id}`;

function count(score: Score, won: boolean): void {
  score.games++;
  if (won) score.wins++;
}

/** Most wins first; among equals, whoever needed fewer games. A numbered seat is nobody. */
export function playerStandings(games: readonly Summary[], roster: Roster): PlayerStanding[] {
  const seated = seatedIn(games, roster);
  const standings = new Map<Person, PlayerStanding>();
  for (const [table, game] of games.entries()) {
    if (!isCounted(game)) continue;
    const { result, deaths } = game.outcome;
    for (const [index, player] of game.players.entries()) {
      const person = seated[table]?.[index];
      if (!person) continue;
      const standing = standings.get(person) ?? {
        person,
        rank: 0,
        games: 0,
        wins: 0,
        survived: 0,
        sides: {},
        roles: {},
        ownRoles: []
      };
      standings.set(person, standing);
      const won = result.winners.includes(index + 1);
      count(standing, won);
      if (!game.onPaper && !deaths.some(({ seat }) => seat === index + 1)) standing.survived++;
      const role = roleIn(rulesOf(game), finalRole(game.outcome, index + 1, player.role));
      if (!role) continue;
      if (isOwn(role.id) && !standing.roles[roleKey(role)]) standing.ownRoles.push(role);
      count((standing.roles[roleKey(role)] ??= { games: 0, wins: 0 }), won);
      const team = finalTeam(rulesOf(game), game.outcome, index + 1, role);
      count((standing.sides[sideKey(team)] ??= { games: 0, wins: 0 }), won);
    }
  }
  const order = (a: Score, b: Score): number => b.wins - a.wins || a.games - b.games;
  const ranked = sortedByName([...standings.values()], ({ person }) => person.name).sort(order);
  for (const [index, standing] of ranked.entries()) {
    const above = ranked[index - 1];
    standing.rank = above && order(above, standing) === 0 ? above.rank : index + 1;
  }
  return ranked;
}

const once = <T>(items: readonly T[], key: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values()
];

/** The sides of these rule sets, each once: those of the usual deck, and any other team that someone has played for. */
export const sidesOf = (ruleSets: readonly RuleSet[], players: readonly PlayerStanding[]): Team[] =>
  once(
    ruleSets.flatMap(({ roles, endings, deckFor, maxPlayers }) => {
      const usual = deckFor(maxPlayers);
      const wasPlayed = (team: Team): boolean => players.some(({ sides }) => sides[sideKey(team)]);
      return [
        ...roles.filter(({ id, side }) => usual[id] || wasPlayed(side)).map(({ side }) => side),
        ...endings.filter((ending) => ending.camp === 'neutral' && wasPlayed(ending))
      ];
    }),
    sideKey
  );

/** The roles that these players have had, each once, with the plain cards last. */
export function rolesPlayed(players: readonly PlayerStanding[]): Role[] {
  const boxed = (plain: boolean): Role[] =>
    RULE_SETS.flatMap(({ roles, plainRole }) =>
      roles.filter(({ id }) => (id === plainRole) === plain)
    );
  const all = [...boxed(false), ...players.flatMap(({ ownRoles }) => ownRoles), ...boxed(true)];
  return once(all, roleKey).filter((role) => players.some(({ roles }) => roles[roleKey(role)]));
}

/** The endings to list for a rule set: each side that can win, and any other that has come up. */
const endingsOf = ({ endings }: RuleSet, hasComeUp: (id: string) => boolean): Ending[] =>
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
export const satTogether = (games: readonly Summary[], roster: Roster, ids: string[]): boolean =>
  seatedIn(games, roster).some((seated) =>
    ids.every((id) => seated.some((person) => person?.id === id))
  );

/** The people in these games who have no entry on the roster. */
export function strangersIn(games: readonly Summary[], roster: Roster): Person[] {
  const known = new Set(roster);
  const met = new Set(seatedIn(games, roster).flat());
  return [...met].filter((person): person is Person => !!person && !known.has(person));
}

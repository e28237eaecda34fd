import { isRecorded } from '../engine/capabilities/realCards';
import type { Ending, Role, Side, Title } from '../engine/cards';
import type { Game, Seat } from '../engine/game';
import type { Line } from '../engine/line';
import type { Move, MoveKind, Tally } from '../engine/moves';
import { endingIn, roleIn, verdictOn, votesOf, type Foil } from '../engine/ruleSet';
import { deathsSince, isFullyDealt, returnsSince, roleOf } from '../engine/table';
import type { Verdict } from '../engine/votes';
import { sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import { finalRole } from '../record/outcome';
import {
  advanceWhile,
  gameAt,
  replay,
  visitsOf,
  type Position,
  type Visit
} from '../record/position';
import { readProgress } from '../record/progress';
import { setupOf, type GameRecord } from '../record/record';
import { HUNCHES, type Hunch } from '../record/replies';
import { readMoves } from '../record/standing';

export interface Played {
  readonly kind: 'move';
  readonly move: Move;
  readonly declared: MoveKind;
  /** Who made the move, and in which role. `by` is empty for a move of the whole table. */
  readonly by: readonly Seat[];
  readonly role: Role | null;
  /** The move's sentence, where its type is not enough to choose one. */
  readonly told?: Key;
  /** A count of hands has all its votes here, with any that no hand stands for. */
  readonly votes: Tally | null;
  readonly verdict: Verdict | null;
  foil: Foil | null;
  /** A foul that lost the game on the spot. */
  readonly forfeits: boolean;
}

interface Died {
  readonly seat: Seat;
  readonly cause: string;
  readonly says: Key;
}

/** One night's answers to one question, from those who had nothing to do as the tablet went round. */
export interface Hunches {
  readonly kind: 'hunches';
  readonly asked: Hunch['kind'];
  readonly hunches: readonly Hunch[];
}

export type Happening = (
  | Played
  | Hunches
  | { readonly kind: 'news'; readonly line: Line }
  | ({ readonly kind: 'death' } & Omit<Died, 'cause'>)
  | { readonly kind: 'title'; readonly seat: Seat; readonly title: Title }
  | { readonly kind: 'back'; readonly seat: Seat }
  | { readonly kind: 'role'; readonly seat: Seat; readonly role: Role }
) & {
  /** The players whose roles had been changed by then. */
  readonly newRoles?: ReadonlyMap<Seat, Role | undefined>;
};

export interface Chapter {
  readonly phase: 'night' | 'day';
  readonly round: number;
  readonly happenings: Happening[];
}

/** A game with all of its secrets. Show it only once the game is over, or after `passGate`. */
export interface Story {
  readonly players: readonly {
    readonly name: string;
    /** The card that they were dealt. */
    readonly role: Role | null;
    /** The role that they ended with, if it was another. */
    readonly newRole?: Role;
    /** The side that they ended on, if it is not that of their last role. */
    readonly newSide?: Side;
    readonly byNumber?: true;
  }[];
  readonly chapters: readonly Chapter[];
  readonly deaths: readonly Died[];
  readonly result: { readonly ending: Ending; readonly winners: readonly Seat[] } | null;
  /** The index of a move that can't be played, where the chapters stop. */
  readonly cutAt: number | null;
}

const diedIn = (game: Game, { seat, cause }: Omit<Died, 'says'>): Died => ({
  seat,
  cause,
  says: rulesOf(game).causes[cause] ?? 'seat.dead'
});

function played(snapshot: GameSnapshot, move: Move, after: Game): Played {
  const scene = sceneOf(snapshot);
  const { game, step } = scene;
  const rules = rulesOf(game);
  const declared = rules.moves[move.type] ?? { fields: {} };
  // If the conduct removed a player, the game was ended by that removal and not by a forfeit.
  const forfeits =
    !!declared.conduct && !!move.by && !!after.result && after.deaths.length === game.deaths.length;
  const foil = rules.story.foil(game, move);
  const told = rules.story.told?.(game, move);
  const votes = move.tally ? votesOf(rules, game, move) : null;
  const verdict = votes && verdictOn(rules, game, votes);
  const made = { kind: 'move', move, declared, told, votes, verdict, foil, forfeits } as const;
  if (move.by) return { ...made, by: [move.by], role: null };
  // A removal is the moderator's doing, whoever is awake.
  if (declared.conduct) return { ...made, by: [], role: null };
  // A last act is made by the player who has just died.
  const dying = step.prompt === 'pick' && rules.view.floor?.(scene);
  if (dying) return { ...made, by: [dying], role: roleIn(rules, roleOf(game, dying)) ?? null };
  const role = roleIn(rules, step.caller) ?? null;
  return { ...made, by: role ? rules.awake(game, role.id) : [], role };
}

function withRolesOf(game: Game, happenings: Happening[]): Happening[] {
  if (game.roleChanges.length === 0) return happenings;
  const newRoles = new Map(
    game.roleChanges.map(({ seat, role }) => [seat, roleIn(rulesOf(game), role)])
  );
  return happenings.map((happening) => ({ ...happening, newRoles }));
}

function changes(before: Game, after: Game): Happening[] {
  const deaths = deathsSince(before, after);
  const titles = after.titles.slice(before.titles.length).flatMap(({ seat, title: id }) => {
    const title = rulesOf(after).titles[id];
    return title?.told ? ({ kind: 'title', seat, title } as const) : [];
  });
  const roles = after.roleChanges.slice(before.roleChanges.length).flatMap(({ seat, role: id }) => {
    const role = roleIn(rulesOf(after), id);
    return role ? ({ kind: 'role', seat, role } as const) : [];
  });
  return [
    ...withRolesOf(before, [
      ...returnsSince(before, after).map((seat) => ({ kind: 'back', seat }) as const),
      ...roles
    ]),
    ...withRolesOf(after, [
      ...deaths.map((death) => ({ kind: 'death', ...diedIn(after, death) }) as const),
      ...titles
    ])
  ];
}

/** The happenings of a night or day. Its chapter is added if there is none yet. */
export function chapterIn(
  chapters: Chapter[],
  phase: Chapter['phase'],
  round: number
): Happening[] {
  const begun = chapters.slice(-2).find((each) => each.phase === phase && each.round === round);
  if (!begun) chapters.push({ phase, round, happenings: [] });
  return begun?.happenings ?? chapterIn(chapters, phase, round);
}

/** Adds to the chapters all that happened from one step to the next. */
function addStepToStory(
  chapters: Chapter[],
  { snapshot: from, move, during = from }: Visit,
  to: GameSnapshot
): void {
  const [before, after] = [from.context.game, to.context.game];
  const rules = rulesOf(before);
  const byNight = stepOf(during).phase === 'night';
  const happened = [
    ...withRolesOf(before, move ? [played(from, move, after)] : []),
    ...changes(before, after),
    ...(rules.story.effects?.(before, after) ?? []).map((line) => ({ kind: 'news', line }) as const)
  ];
  const dawn = after.news.length > before.news.length;
  // A night in which nothing happens gets a chapter once it is over. The introduction does not.
  const nightIsOver = byNight && before.round > 0 && stepOf(to).phase !== 'night';
  if (happened.length > 0 || nightIsOver)
    chapterIn(chapters, byNight || dawn ? 'night' : 'day', during.context.game.round).push(
      ...happened
    );
  if (!dawn) return;
  // A later turn can foil an earlier one.
  const dusk = move ? rules.play(before, move) : before;
  for (const each of chapterIn(chapters, 'night', before.round))
    if (each.kind === 'move') each.foil = rules.story.foil(dusk, each.move);
}

/** All that has happened so far, by night and day. */
export function chaptersUntil(position: Position): Chapter[] {
  const chapters: Chapter[] = [];
  const visits = visitsOf(position);
  for (const [index, visit] of visits.entries()) {
    const next = visits[index + 1]?.snapshot;
    if (next && (!visit.move || isRecorded(visit.move))) addStepToStory(chapters, visit, next);
  }
  return chapters;
}

/** Replays a record step by step, and lists what happened in each night and day. `names` replace the record's own. */
export function storyOf(record: GameRecord, names: readonly string[] = []): Story {
  const rules = rulesOf(record);
  const { moves, refused } = readMoves(record);
  const setup = setupOf(record);
  const replayed = replay(setup, isFullyDealt(setup) ? moves : []);
  const position = advanceWhile(replayed.position, (snapshot) => !stepOf(snapshot).awaits);
  const chapters = chaptersUntil(position);
  const cutAt = (replayed.refused ?? refused)?.index ?? null;

  const isSeat = (seat: Seat): boolean => seat - 1 in record.players;
  const guessed = readProgress(rules, record.progress).hunches.filter(
    ({ by, seat }) => isSeat(by) && isSeat(seat)
  );
  for (const { phase, round, happenings } of guessed.length > 0 ? chapters : [])
    for (const asked of phase === 'night' ? HUNCHES : []) {
      const hunches = guessed.filter(({ night, kind }) => night === round && kind === asked);
      if (hunches.length > 0) happenings.push({ kind: 'hunches', asked, hunches });
    }

  const game = gameAt(position);
  // A finished game that no longer replays keeps the outcome that it had.
  const outcome = (!game.result && record.status === 'finished' && record.outcome) || game;
  const { result, deaths } = outcome;
  const ending = endingIn(rules, result?.side);
  return {
    players: record.players.map(({ name, role }, index) => {
      const final = finalRole(outcome, index + 1, role);
      const side = final && rules.sideOf?.(game, index + 1);
      return {
        name: names[index] ?? name,
        role: roleIn(rules, role) ?? null,
        ...(final !== role && { newRole: roleIn(rules, final) }),
        ...(side && side !== roleIn(rules, final)?.side && { newSide: side }),
        ...(rules.callsSeatsByNumber && { byNumber: true })
      };
    }),
    chapters,
    deaths: deaths.map((death) => diedIn(game, death)),
    result: result && ending ? { ending, winners: result.winners } : null,
    cutAt
  };
}

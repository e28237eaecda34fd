import { fault, type Fault } from '../engine/faults';
import type { Game, Setup } from '../engine/game';
import { refusal } from '../engine/legal';
import type { Move } from '../engine/moves';
import { asKept } from '../engine/capabilities/realCards';
import type { GameEvent } from '../machines/game/common';
import { sceneOf, snapshotAfter, stepOf, unstarted, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';

/**
 * Where a game stands: a state of its chart, the event that led there, and the position before.
 * Each is made by one run of the chart and never changes, so undo is a walk back along them.
 */
export class Position {
  /** The position right after the last move. Only steps without a move lie between that one and this. */
  readonly afterLastMove: Position;
  readonly movesMade: number;
  #moves: readonly Move[] | undefined;

  constructor(
    readonly setup: Setup,
    readonly snapshot: GameSnapshot,
    readonly event: GameEvent,
    readonly before: Position | null,
    /** The event as the record keeps it, if it was a move. */
    readonly move?: Move
  ) {
    this.afterLastMove = move || !before ? this : before.afterLastMove;
    this.movesMade = (before?.movesMade ?? 0) + (move ? 1 : 0);
  }

  /** All the moves so far. With real cards, the first ones are the host learning who holds which card. */
  get moves(): readonly Move[] {
    const last = this.afterLastMove;
    return (last.#moves ??= historyOf(last).flatMap(({ move }) => move ?? []));
  }

  /** The steps since the last move, oldest first, without this one. */
  get stepsSinceMove(): GameSnapshot[] {
    return this.move || !this.before ? [] : [...this.before.stepsSinceMove, this.before.snapshot];
  }
}

/** Every position from the deal to this one. */
export function historyOf(position: Position): Position[] {
  const history: Position[] = [];
  for (let at: Position | null = position; at; at = at.before) history.push(at);
  return history.reverse();
}

export interface Refused {
  /** The index of the first move that could not be made. */
  readonly index: number;
  readonly fault: Fault;
}

export const NEXT = { type: 'next' } as const;

/** No game has nearly so many steps between two moves. A chart that does is going round in a circle. */
const MOST_STEPS = 500;

const endless = ({ value }: GameSnapshot): Error =>
  new Error(`The steps from ${JSON.stringify(value)} never end`);

export const gameAt = ({ snapshot }: Position): Game => snapshot.context.game;

/** A step's id does not use the chart's state names, so renaming a state breaks no save. */
export function stepId(snapshot: GameSnapshot): string {
  const step = stepOf(snapshot);
  const speaker = step.prompt === 'speech' && step.inTurn && snapshot.context.speaker + 1;
  const floor =
    step.prompt === 'soloSpeech' && rulesOf(snapshot.context.game).view.floor?.(sceneOf(snapshot));
  return [step.name, step.caller, step.part, speaker, floor].filter(Boolean).join('.');
}

function whyRefused(snapshot: GameSnapshot, move: Move): Fault {
  const { game } = snapshot.context;
  const { awaits } = stepOf(snapshot);
  if (game.result || !awaits) return fault('gameOver', { move: move.type });
  const inTurn = snapshot._nodes.some((node) => node.transitions.has(move.type));
  return (
    (inTurn && refusal(rulesOf(game), game, move)) ||
    fault('notAwaited', { move: move.type, awaited: awaits })
  );
}

function isAnnouncement(snapshot: GameSnapshot): boolean {
  const { phase, awaits } = stepOf(snapshot);
  return !awaits && phase !== 'end';
}

/**
 * Whether a move is made at `first`, the step right after the last move, before the announcements that are due. A move
 * that ends the game is never made there.
 */
function isMadeInPlace(first: GameSnapshot, move: Move): boolean {
  const { game } = first.context;
  const rules = rulesOf(game);
  return (
    rules.moves[move.type]?.conduct === 'inPlace' &&
    first.can(move) &&
    !rules.play(game, move).result
  );
}

export function begin(setup: Setup): Position {
  const event = { type: 'start', setup } as const;
  return new Position(setup, snapshotAfter(unstarted(setup), event), event, null);
}

/**
 * Plays moves through the statechart, skipping announcements, and stops right after the last legal one. The app, the
 * tests and the `replay` command all use this. `asWritten` has the same moves with any unknown fields, which are kept
 * for the next save.
 */
export function replay(
  setup: Setup,
  moves: readonly Move[],
  asWritten: readonly Move[] = moves
): { position: Position; refused: Refused | null } {
  let position = begin(setup);
  for (const [index, move] of moves.entries()) {
    const waiting = positionOfMove(position, move, advanceUncached);
    const snapshot = snapshotAfter(waiting.snapshot, move);
    if (snapshot === waiting.snapshot)
      return { position, refused: { index, fault: whyRefused(snapshot, move) } };
    position = new Position(setup, snapshot, move, waiting, asWritten[index]);
  }
  return { position, refused: null };
}

const following = new WeakMap<GameSnapshot, GameSnapshot | null>();

function runNext(snapshot: GameSnapshot): GameSnapshot | null {
  // A chart that does not take an event gives the same snapshot back, which saves asking it first.
  const next = snapshotAfter(snapshot, NEXT);
  return next === snapshot ? null : next;
}

/** The next step, or `null` where only a move leads on. Each tap looks ahead many times, so the result is cached. */
export function stepFollowing(snapshot: GameSnapshot): GameSnapshot | null {
  if (!following.has(snapshot)) following.set(snapshot, runNext(snapshot));
  return following.get(snapshot) ?? null;
}

const stepTo = (position: Position, next: GameSnapshot | null): Position | null =>
  next && new Position(position.setup, next, NEXT, position);

export const advance = (position: Position): Position | null =>
  stepTo(position, stepFollowing(position.snapshot));

/** A replay takes each step once, so the cache would only add work for the garbage collector. */
const advanceUncached: typeof advance = (position) => stepTo(position, runNext(position.snapshot));

/** The step before, if no move lies between. */
export const previousStep = ({ move, before }: Position): Position | null => (move ? null : before);

/** Goes on through the steps while `maySkip` holds and no move is needed. */
export function advanceWhile(
  from: Position,
  maySkip: (snapshot: GameSnapshot) => boolean,
  step = advance
): Position {
  let position = from;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const next = maySkip(position.snapshot) && step(position);
    if (!next) return position;
    position = next;
  }
  throw endless(position.snapshot);
}

/** Goes on to where the game waits for a move, or has ended. */
export const skipAnnouncements = (position: Position): Position =>
  advanceWhile(position, isAnnouncement);

export const isBeforeEnd = (snapshot: GameSnapshot): boolean =>
  stepOf(snapshot).name === 'beforeEnd';

/** Skips the announcements before a move. One that may be marked `beforeEnd`, and is, stops short of the winners. */
function skipAnnouncementsFor(position: Position, move: Move, step = advance): Position {
  const stops = move.beforeEnd && rulesOf(position.setup).moves[move.type]?.fields.beforeEnd;
  return advanceWhile(position, (at) => isAnnouncement(at) && !(stops && isBeforeEnd(at)), step);
}

/** A step that the game has been through, with the move that was made at it. */
export interface Visit {
  readonly snapshot: GameSnapshot;
  readonly move?: Move;
  /** The step whose night or day the move belongs to, if that is another. */
  readonly during?: GameSnapshot;
}

/** Every step so far, this one included. */
export function visitsOf(position: Position): Visit[] {
  return historyOf(position).map((at, index, history): Visit => {
    const { snapshot } = at;
    const move = history[index + 1]?.move;
    if (!move || rulesOf(at.setup).moves[move.type]?.conduct !== 'inPlace')
      return { snapshot, move };
    // A record does not say at which announcement a foul was given. It is far likelier to have been by day.
    const earliest = at.afterLastMove.snapshot;
    const during = stepOf(earliest).phase === 'day' ? earliest : skipAnnouncements(at).snapshot;
    return { snapshot, move, during };
  });
}

/** Goes on to a stored step; if there is no such step ahead, it stays where it is. */
export function advanceToStep(position: Position, id: string | undefined): Position {
  const found = advanceWhile(position, (snapshot) => stepId(snapshot) !== id);
  return stepId(found.snapshot) === id ? found : position;
}

/** Goes on to the step at which a moderator would take this move. */
export function advanceToMove(position: Position, move: Move): Position {
  if (rulesOf(position.setup).moves[move.type]?.conduct)
    return skipAnnouncementsFor(position, move);
  return advanceWhile(position, (snapshot) => {
    const step = stepOf(snapshot);
    return step.prompt !== 'nominate' || step.move !== move.type;
  });
}

/** Where a replay would make this move: before the announcements that are due, or after them. */
const positionOfMove = (position: Position, move: Move, step = advance): Position =>
  isMadeInPlace(position.afterLastMove.snapshot, move)
    ? position.afterLastMove
    : skipAnnouncementsFor(position, move, step);

/** Asks the chart's guards, without making the move. */
export const isLegal = (position: Position, move: Move): boolean =>
  positionOfMove(position, move).snapshot.can(move);

/** Runs a move through the chart, exactly where a replay would. `null` if it is refused. */
export function playMove(position: Position, move: Move): Position | null {
  const waiting = positionOfMove(position, move);
  if (!waiting.snapshot.can(move)) return null;
  const snapshot = snapshotAfter(waiting.snapshot, move);
  return new Position(position.setup, snapshot, move, waiting, asKept(move));
}

/** Makes a move, and then skips any announcements that the players had already heard. */
export function playMoveHere(position: Position, move: Move): Position | null {
  const after = playMove(position, move);
  if (!after || !isMadeInPlace(position.afterLastMove.snapshot, move)) return after;
  const heard = position.stepsSinceMove.map(stepId);
  return advanceWhile(after, (snapshot) => heard.includes(stepId(snapshot)));
}

/** The position right after the first `count` moves. */
export function rewind(position: Position, count: number): Position {
  let at = position.afterLastMove;
  while (at.movesMade > count && at.before) at = at.before.afterLastMove;
  return at;
}

/** Drops the last move, and stands at the step at which it was made. */
export function undo(position: Position): Position | null {
  const undone = position.moves.at(-1);
  return undone ? advanceToMove(rewind(position, position.moves.length - 1), undone) : null;
}

import { createActor } from 'xstate';
import { fault, type Fault } from '../engine/faults';
import type { Game, Setup } from '../engine/game';
import { refusal } from '../engine/legal';
import type { Move } from '../engine/moves';
import { asKept } from '../engine/realCards';
import type { GameEvent } from '../machines/common';
import { machineFor, sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { snapshotAfter } from '../machines/gameLogic';
import { rulesOf } from '../machines/ruleSets';

/** Where a game stands: its moves so far, and the step reached since the last of them. */
export interface Position {
  readonly setup: Setup;
  /** With real cards, these begin with the host learning who is who. */
  readonly moves: readonly Move[];
  readonly snapshot: GameSnapshot;
  /** The steps gone through since the last move, oldest first. */
  readonly passed: readonly GameSnapshot[];
  /** For each move, the first step on the way to it, so that undo replays nothing. */
  readonly earlier: readonly GameSnapshot[];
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

/** Names a step in the table's terms, not the chart's, so a save outlives the renaming of a state. */
export function stepId(snapshot: GameSnapshot): string {
  const step = stepOf(snapshot);
  const speaker = step.prompt === 'speech' && step.inTurn && snapshot.context.speaker + 1;
  const floor =
    step.prompt === 'floor' && rulesOf(snapshot.context.game).view.floor?.(sceneOf(snapshot));
  return [step.name, step.caller, speaker, floor].filter(Boolean).join('.');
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
 * Whether a move is made at this step, the first since the last move, with its announcements still
 * to come. One that ends the game leaves nothing to announce.
 */
export function isMadeInPlace(first: GameSnapshot, move: Move): boolean {
  const { game } = first.context;
  const rules = rulesOf(game);
  return (
    rules.moves[move.type]?.conduct === 'inPlace' &&
    first.can(move) &&
    !rules.play(game, move).result
  );
}

/**
 * Plays moves through the statechart, passing over announcements. It stops on the first step
 * after the last good one. The app, the tests and the `replay` command all come this way.
 */
export function replay(
  setup: Setup,
  moves: readonly Move[]
): { position: Position; refused: Refused | null } {
  const actor = createActor(machineFor(setup)).start();
  actor.subscribe({ error: () => {} });

  function send(event: GameEvent): GameSnapshot {
    actor.send(event);
    const after = actor.getSnapshot();
    // A throwing action stops the actor for good: nothing may be ruled or saved from it.
    if (after.status === 'error') throw after.error;
    return after;
  }

  const earlier: GameSnapshot[] = [];
  let snapshot = send({ type: 'start', setup });
  for (const [index, move] of moves.entries()) {
    let waiting = snapshot;
    const inPlace = isMadeInPlace(snapshot, move);
    for (let steps = 0; !inPlace && isAnnouncement(waiting); steps++) {
      if (steps === MOST_STEPS) throw endless(waiting);
      waiting = send(NEXT);
    }
    const after = send(move);
    if (after === waiting) {
      const position = { setup, moves: moves.slice(0, index), snapshot, passed: [], earlier };
      return { position, refused: { index, fault: whyRefused(waiting, move) } };
    }
    earlier.push(snapshot);
    snapshot = after;
  }
  return { position: { setup, moves, snapshot, passed: [], earlier }, refused: null };
}

export const begin = (setup: Setup): Position => replay(setup, []).position;

const following = new WeakMap<GameSnapshot, GameSnapshot | null>();

/** The next step, or `null` where only a move leads on. A tap looks ahead many times, so it is remembered. */
export function stepFollowing(snapshot: GameSnapshot): GameSnapshot | null {
  if (!following.has(snapshot))
    following.set(snapshot, snapshot.can(NEXT) ? snapshotAfter(snapshot, NEXT) : null);
  return following.get(snapshot) ?? null;
}

export function advance(position: Position): Position | null {
  const { snapshot, passed } = position;
  const next = stepFollowing(snapshot);
  if (!next) return null;
  if (passed.length === MOST_STEPS) throw endless(snapshot);
  return { ...position, snapshot: next, passed: [...passed, snapshot] };
}

/** The step before, if no move lies between. */
export function retreat(position: Position): Position | null {
  const snapshot = position.passed.at(-1);
  return snapshot ? { ...position, snapshot, passed: position.passed.slice(0, -1) } : null;
}

/** Goes on through the steps while `passes` holds and no move is needed. */
export function advanceWhile(
  position: Position,
  passes: (snapshot: GameSnapshot) => boolean
): Position {
  const next = passes(position.snapshot) && advance(position);
  return next ? advanceWhile(next, passes) : position;
}

/** Passes over announcements, to where the game waits for a move or has ended. */
export const settle = (position: Position): Position => advanceWhile(position, isAnnouncement);

/** A step that the game has been through, with the move that was made at it. */
export interface Visit {
  readonly snapshot: GameSnapshot;
  readonly move?: Move;
  /** The step whose night or day the move belongs to, if that is another. */
  readonly during?: GameSnapshot;
}

/** Every step so far, this one included. */
export function visitsOf(position: Position): Visit[] {
  const { moves, earlier, passed, snapshot } = position;
  function wayFrom(first: GameSnapshot): readonly GameSnapshot[] {
    const waiting = settle({ ...position, snapshot: first, passed: [] });
    return [...waiting.passed, waiting.snapshot];
  }
  const before = earlier.flatMap((first, index): Visit[] => {
    const [move, way] = [moves[index], wayFrom(first)];
    const waiting = way.at(-1);
    // No record says at which of these steps a foul fell. It is far likelier by day.
    if (move && isMadeInPlace(first, move))
      return [{ snapshot: first, move, during: stepOf(first).phase === 'day' ? first : waiting }];
    return way.map((each) => ({ snapshot: each, move: each === waiting ? move : undefined }));
  });
  return [...before, ...[...passed, snapshot].map((each) => ({ snapshot: each }))];
}

/** Goes on to a stored step; if there is no such step ahead, it stays where it is. */
export function seek(position: Position, id: string | undefined): Position {
  const found = advanceWhile(position, (snapshot) => stepId(snapshot) !== id);
  return stepId(found.snapshot) === id ? found : position;
}

/** Goes on to the step at which a moderator would take this move. */
export function approach(position: Position, { type }: Move): Position {
  if (rulesOf(position.setup).moves[type]?.conduct) return settle(position);
  return advanceWhile(position, (snapshot) => {
    const step = stepOf(snapshot);
    return step.prompt !== 'nominate' || step.move !== type;
  });
}

/** Makes a move exactly where a replay would make it. `null` if it is refused. */
export function decide(position: Position, move: Move): Position | null {
  const first = position.passed[0] ?? position.snapshot;
  const waiting = isMadeInPlace(first, move) ? first : settle(position).snapshot;
  if (!waiting.can(move)) return null;
  return {
    setup: position.setup,
    moves: [...position.moves, asKept(move)],
    snapshot: snapshotAfter(waiting, move),
    passed: [],
    earlier: [...position.earlier, first]
  };
}

/** The same, and then past any announcements that the table had heard already. */
export function decideHere(position: Position, move: Move): Position | null {
  const after = decide(position, move);
  if (!after || !isMadeInPlace(position.passed[0] ?? position.snapshot, move)) return after;
  const heard = position.passed.map(stepId);
  return advanceWhile(after, (snapshot) => heard.includes(stepId(snapshot)));
}

/** The first step after so many of the moves. */
export const rewind = (
  { setup, moves, snapshot, passed, earlier }: Position,
  count: number
): Position => ({
  setup,
  moves: count < moves.length ? moves.slice(0, count) : moves,
  snapshot: earlier[count] ?? passed[0] ?? snapshot,
  passed: [],
  earlier: earlier.slice(0, count)
});

/** Drops the last move, and stands at the step at which it was made. */
export function undo(position: Position): Position | null {
  const undone = position.moves.at(-1);
  return undone ? approach(rewind(position, position.moves.length - 1), undone) : null;
}

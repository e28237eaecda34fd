import { createActor } from 'xstate';
import { drawOne, seeded, type Draw } from '../../src/lib/engine/chance';
import type { Game, Setup } from '../../src/lib/engine/game';
import { faceDown } from '../../src/lib/engine/capabilities/realCards';
import { isMove, type GameEvent } from '../../src/lib/machines/game/common';
import { machineFor, stepOf } from '../../src/lib/machines/game';
import { RULE_SETS, rulesOf } from '../../src/lib/machines/game/ruleSets';
import { begin, isBeforeEnd, isLegal, Position } from '../../src/lib/record/position';
import { MAX_MOVES, type GameRecord } from '../../src/lib/record/record';
import { standingAt, standingOf } from '../../src/lib/record/standing';
import { randomEvent } from '../../src/lib/simulation/events';
import { brokenBy } from './invariants';
import type { Trail } from '../../src/lib/simulation/model';
import { asRecord } from '../../src/lib/simulation/play';
import { randomSetup } from './random';

export interface Checked {
  /** The game as far as it went, with the move at fault if there was one. */
  readonly record: GameRecord;
  readonly game: Game;
  readonly events: number;
  /** What went wrong, or `null`. */
  readonly failure: string | null;
}

function randomDeal(draw: Draw): Setup {
  const { id, minPlayers, maxPlayers } = drawOne(RULE_SETS, draw);
  return randomSetup(id, minPlayers + draw(maxPlayers - minPlayers + 1), draw);
}

/** Plays the game of one seed through an actor, and checks the invariants after every event. */
export function checkedGame(seed: number, trail: Trail, chosen?: Setup): Checked {
  const draw = seeded(seed);
  const deal = chosen ?? randomDeal(draw);
  const realCards = rulesOf(deal).realCards && draw(4) === 0;
  const setup = realCards ? faceDown(rulesOf(deal), deal) : deal;

  const actor = createActor(machineFor(setup), { inspect: trail.inspect });
  actor.subscribe({ error: () => {} });
  actor.start().send({ type: 'start', setup });
  let snapshot = actor.getSnapshot();
  let events = 1;
  let position = begin(deal);

  function send(event: GameEvent): void {
    actor.send(event);
    const after = actor.getSnapshot();
    position = new Position(deal, after, event, position, isMove(event) ? event : undefined);
    if (after.status === 'error') throw after.error;
    if (after === snapshot) throw new Error(`Stuck: ${JSON.stringify(event)} is refused`);
    const broken = brokenBy(after, snapshot);
    if (broken) throw new Error(`Broken invariant: ${broken}`);
    snapshot = after;
    events++;
  }

  /** Interruptions are rare, so many are drawn to find one that could have waited for the morning. */
  function waitingMove(): GameEvent | undefined {
    const { game } = snapshot.context;
    return Array.from({ length: draw(100) }, () => rulesOf(deal).players.interrupt(game, draw))
      .flatMap((move) => (move ? { ...move, beforeEnd: true as const } : []))
      .find((move) => isLegal(position, move));
  }

  function nextEvent(): GameEvent | null {
    if (isBeforeEnd(snapshot)) return waitingMove() ?? randomEvent(snapshot, draw, deal);
    // A record has no announcements, so conduct can only come where a decision is awaited.
    const interruption =
      stepOf(snapshot).awaits && rulesOf(deal).players.interrupt(snapshot.context.game, draw);
    return interruption && snapshot.can(interruption)
      ? interruption
      : randomEvent(snapshot, draw, deal);
  }

  function play(): void {
    for (let event = nextEvent(); event; event = nextEvent()) {
      send(event);
      if (position.movesMade >= MAX_MOVES) throw new Error(`No end after ${MAX_MOVES} moves`);
    }
    if (!snapshot.context.game.result) throw new Error('The chart stopped without a result');
    const replayed = standingOf(JSON.parse(JSON.stringify(asRecord(position))));
    if (JSON.stringify(replayed) !== JSON.stringify({ standing: standingAt(position) }))
      throw new Error('The record replays to another game');
  }

  let failure: string | null = null;
  try {
    play();
  } catch (error) {
    failure = error instanceof Error ? error.message : String(error);
  }
  return { record: asRecord(position), game: snapshot.context.game, events, failure };
}

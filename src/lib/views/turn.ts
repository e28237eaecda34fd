import type { Card, Secret } from '../engine/cards';
import type { Seat } from '../engine/game';
import { mayPickNobody, moveNaming, type Move } from '../engine/moves';
import { living, titlesOf } from '../engine/table';
import { sceneOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/ruleSets';
import type { Key } from '../messages/keys';
import type { Entered } from '../record/progress';

/** What is asked of whoever is picking. A role that is secretly dead is asked the same, to no effect. */
export interface Choice {
  readonly targets: readonly Seat[];
  /** How many players must be picked or, where fewer will do, may be. */
  readonly count: number;
  /** They are a pair: the first gets a red ribbon, and the second a blue. */
  readonly pair: boolean;
  readonly mayPickNobody: boolean;
  /** The button that turns the pick into the step's other move, if that can be made. */
  readonly instead: Key | null;
}

export function choiceAt(snapshot: GameSnapshot): Choice {
  const { game, step } = sceneOf(snapshot);
  const rules = rulesOf(game);
  const kind = rules.moves[step.awaits ?? ''];
  const targets = step.awaits ? rules.targets(game, step.awaits) : living(game);
  const pair = kind?.fields.seats === 'twoSeats';
  const cards = step.awaits === 'identify' && rules.deckFor(game.roles.length)[step.caller ?? ''];
  const other = step.prompt === 'pick' ? step.instead : undefined;
  return {
    targets,
    count: cards || (step.prompt === 'tap' && step.upTo) || (pair ? 2 : 1),
    pair,
    mayPickNobody: !kind || mayPickNobody(kind),
    instead:
      other && snapshot.can({ type: other.type, target: targets[0] ?? 0 }) ? other.offer : null
  };
}

/** The move that these picks make. `null` if they are too few, or nobody is there to decide. */
export function moveOf(
  snapshot: GameSnapshot,
  { picks, instead }: Pick<Entered, 'picks' | 'instead'>
): Move | null {
  const scene = sceneOf(snapshot);
  const { step } = scene;
  const rules = rulesOf(scene.game);
  const type = instead && step.prompt === 'pick' ? step.instead?.type : step.awaits;
  const kind = type && rules.moves[type];
  // A speaker who has named nobody has made a choice too.
  const by = step.prompt === 'floor' && rules.view.floor?.(scene);
  const seats = by ? (picks ?? []) : picks;
  const named = type && kind && seats && moveNaming(type, kind, seats, step.caller);
  const move = named && by ? { ...named, by } : named;
  return move && snapshot.can(move) ? move : null;
}

/** The secret of this step, for the eyes of those whom it concerns. */
export function secretAt(snapshot: GameSnapshot): Secret | null {
  const scene = sceneOf(snapshot);
  const { prompt } = scene.step;
  const tells = prompt === 'show' || prompt === 'sign' || prompt === 'meet' || prompt === 'whisper';
  return tells ? rulesOf(scene.game).secrets.at(scene) : null;
}

/** What one player reads when the tablet goes round: the secret, if it is theirs. */
export function whisperTo(snapshot: GameSnapshot, seat: Seat): Secret | null {
  const secret = secretAt(snapshot);
  return secret?.seats.includes(seat) ? secret : null;
}

export const ownCard = ({ context: { game } }: GameSnapshot, seat: Seat): Card =>
  rulesOf(game).view.card(game, seat, titlesOf(game, seat));

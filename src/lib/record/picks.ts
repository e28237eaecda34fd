import { deckInPlay } from '../engine/deck';
import type { Seat } from '../engine/game';
import { mayPickNobody, moveNaming, type Move } from '../engine/moves';
import type { Scene } from '../engine/step';
import { ableToReturn, living } from '../engine/table';
import { sceneOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import type { Entered } from './progress';

/** The move that these picks make. `null` if they are too few, or nobody is there to decide. */
export function moveOf(
  snapshot: GameSnapshot,
  { picks, instead }: Pick<Entered, 'picks' | 'instead'>
): Move | null {
  const scene = sceneOf(snapshot);
  const { step } = scene;
  const rules = rulesOf(scene.game);
  const { also, instead: other } = step.prompt === 'pick' ? step : {};
  const type = instead && !also ? other?.type : step.awaits;
  const kind = type && rules.moves[type];
  const by = step.prompt === 'soloSpeech' && rules.view.floor?.(scene);
  // A speech, or a move with its switch on, is whole though it names nobody.
  const seats = picks ?? (by || (also && instead) ? [] : null);
  const own = step.awaits && seats ? rules.moveFromPicks?.(scene.game, seats, instead) : undefined;
  if (own !== undefined) return own && snapshot.can(own) ? own : null;
  const named = type && kind && seats && moveNaming(type, kind, seats, step.caller);
  const move = named && { ...named, ...(by && { by }), ...(also && { [also.field]: instead }) };
  return move && snapshot.can(move) ? move : null;
}

/** Whether a pick can be turned into the step's other move, or have its switch turned on. */
export function otherChoice(snapshot: GameSnapshot): boolean {
  const { game, step } = sceneOf(snapshot);
  if (step.prompt !== 'pick') return false;
  const picks = step.instead ? rulesOf(game).targets(game, step.instead.type).slice(0, 1) : [];
  return moveOf(snapshot, { picks, instead: true }) !== null;
}

/** What is asked of whoever is picking. A role that is secretly dead is asked the same, to no effect. */
export interface Choice {
  readonly targets: readonly Seat[];
  /** How many players must be picked or, where fewer will do, may be. */
  readonly count: number;
  /** Exactly two are picked: the first gets a red ribbon, and the second a blue. */
  readonly pair: boolean;
  readonly mayPickNobody: boolean;
  /** The button that turns the pick into the step's other move, if that can be made. */
  readonly instead: Key | null;
}

/** Whom a role that makes no move seems able to pick. These seats go by no secret. */
export function seemingTargets({ game, step }: Scene): Seat[] {
  return step.prompt === 'pick' && step.ofTheDead ? ableToReturn(game) : living(game);
}

export function choiceAt(snapshot: GameSnapshot): Choice {
  const { game, step } = sceneOf(snapshot);
  const rules = rulesOf(game);
  const kind = rules.moves[step.awaits ?? ''];
  const { count = 1, upTo, nobody } = step.prompt === 'pick' ? step : {};
  const targets = step.awaits
    ? rules.targets(game, step.awaits)
    : seemingTargets(sceneOf(snapshot));
  const cards = step.awaits === 'identify' && deckInPlay(game, rules.deckFor)[step.caller ?? ''];
  const other = step.prompt === 'pick' ? (step.instead ?? step.also) : undefined;
  return {
    targets,
    count: cards || upTo || count,
    pair: count === 2,
    mayPickNobody: !kind || mayPickNobody(kind) || !!nobody,
    instead: other && otherChoice(snapshot) ? other.offer : null
  };
}

import { moveNaming, type Move } from '../engine/moves';
import { sceneOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/ruleSets';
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
  const by = step.prompt === 'floor' && rules.view.floor?.(scene);
  // A speech, or a move with its switch on, is whole though it names nobody.
  const seats = picks ?? (by || (also && instead) ? [] : null);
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

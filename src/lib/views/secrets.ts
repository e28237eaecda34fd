import type { Card, Secret } from '../engine/cards';
import type { Seat } from '../engine/game';
import { titlesOf } from '../engine/table';
import { sceneOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';

/** The secret of this step, for the eyes of those whom it concerns. */
export function secretAt(snapshot: GameSnapshot): Secret | null {
  const scene = sceneOf(snapshot);
  const { prompt } = scene.step;
  const tells =
    ['show', 'sign', 'meet', 'whisper'].includes(prompt) ||
    (prompt === 'pick' && !!scene.step.timed);
  return tells ? rulesOf(scene.game).secrets.at(scene) : null;
}

/** What one player reads when the tablet goes round: the secret, if it is theirs. */
export function whisperTo(snapshot: GameSnapshot, seat: Seat): Secret | null {
  const [scene, secret] = [sceneOf(snapshot), secretAt(snapshot)];
  if (!secret) return rulesOf(scene.game).secrets.toldTo?.(scene, seat) ?? null;
  return secret.seats.includes(seat) ? secret : null;
}

/** Gives a player's card, in the colours of the side that they are on now. */
export function ownCard({ context: { game } }: GameSnapshot, seat: Seat): Card {
  const rules = rulesOf(game);
  const card = rules.view.card(game, seat, titlesOf(game, seat));
  const side = rules.sideOf?.(game, seat) ?? card.role.side;
  return side === card.role.side ? card : { ...card, role: { ...card.role, side } };
}

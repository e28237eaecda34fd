import type { Card, Secret } from '../engine/cards';
import { deckInPlay } from '../engine/deck';
import type { Seat } from '../engine/game';
import { mayPickNobody } from '../engine/moves';
import { isPrivate } from '../engine/step';
import { living, titlesOf } from '../engine/table';
import { sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/ruleSets';
import type { Key } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
import { otherChoice } from '../record/picks';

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
  const cards = step.awaits === 'identify' && deckInPlay(game, rules.deckFor)[step.caller ?? ''];
  const other = step.prompt === 'pick' ? (step.instead ?? step.also) : undefined;
  return {
    targets,
    count: cards || (step.prompt === 'tap' && step.upTo) || (pair ? 2 : 1),
    pair,
    mayPickNobody: !kind || mayPickNobody(kind),
    instead: other && otherChoice(snapshot) ? other.offer : null
  };
}

/** The secret of this step, for the eyes of those whom it concerns. */
export function secretAt(snapshot: GameSnapshot): Secret | null {
  const scene = sceneOf(snapshot);
  const { prompt } = scene.step;
  const tells =
    ['show', 'sign', 'meet', 'whisper'].includes(prompt) ||
    (prompt === 'pick' && !!scene.step.timed);
  return tells ? rulesOf(scene.game).secrets.at(scene) : null;
}

/**
 * Whether whoever lifts the cover now could read something of a turn that is not theirs. The table
 * sees the answer as a mark, so it goes by public facts, and not by whether there is anything to read.
 */
export function resumeCouldTell({ record, position: { snapshot }, progress }: LiveGame): boolean {
  const step = stepOf(snapshot);
  if (record.moderator !== 'tablet' || progress.timedOut) return false;
  // What a meeting shows depends only on who is called.
  if (step.prompt === 'meet') return secretAt(snapshot) !== null;
  return isPrivate(step) || progress.lookOpen;
}

/** What one player reads when the tablet goes round: the secret, if it is theirs. */
export function whisperTo(snapshot: GameSnapshot, seat: Seat): Secret | null {
  const secret = secretAt(snapshot);
  return secret?.seats.includes(seat) ? secret : null;
}

export const ownCard = ({ context: { game } }: GameSnapshot, seat: Seat): Card =>
  rulesOf(game).view.card(game, seat, titlesOf(game, seat));

// A day's discussion can open with the last words of the night's dead, and a speech from each player. Both are habits, and
// change no ruling.
import type { Seat } from '../engine/game';
import { naming, type Line } from '../engine/line';
import { sceneOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';

export interface Speeches {
  readonly spoken: readonly Seat[];
  /** The players who have yet to finish. The first is speaking now. */
  readonly waiting: readonly Seat[];
  /** The speakers who died last night. They come first. */
  readonly dead: readonly Seat[];
}

/** Gives `null` at a step that has no speeches. */
export function speechesAt(
  live: LiveGame,
  snapshot: GameSnapshot = live.position.snapshot
): Speeches | null {
  const { habits, spoken: today } = live.progress;
  if (!habits.speeches && !habits.nightWords) return null;
  const { step, game } = sceneOf(snapshot);
  if (step.prompt !== 'speech' || step.timer !== 'discussion') return null;
  const { view } = rulesOf(game);
  const dead = (habits.nightWords && view.nightsDead?.(game)) || [];
  const speakers = [...dead, ...((habits.speeches && view.speakers?.(game)) || [])];
  if (speakers.length === 0) return null;
  const spoken = today.round === game.round ? today.seats : [];
  return { spoken, dead, waiting: speakers.filter((seat) => !spoken.includes(seat)) };
}

export const speakerAt = (live: LiveGame, snapshot?: GameSnapshot): Seat | null =>
  speechesAt(live, snapshot)?.waiting[0] ?? null;

/** Whether the speaker is one of last night's dead. */
export function isDeadSpeaking(live: LiveGame): boolean {
  const { waiting = [], dead = [] } = speechesAt(live) ?? {};
  return dead.some((seat) => seat === waiting[0]);
}

/** Adds to the discussion's script the words that call each speaker in turn. */
export function withSpeeches(lines: Line[], snapshot: GameSnapshot, live: LiveGame): Line[] {
  const speeches = speechesAt(live, snapshot);
  if (!speeches) return lines;
  const [speaker] = speeches.waiting;
  if (!speaker) return live.progress.habits.speeches ? [{ say: 'say.speeches.open' }] : lines;
  if (speeches.dead.includes(speaker)) return naming('say.lastWords', speaker);
  if (speeches.spoken.some((seat) => !speeches.dead.includes(seat)))
    return naming('say.speeches.next', speaker);
  // The tablet has named who opens the talk, and need not do so twice.
  const others = lines.filter(({ seats }) => String(seats) !== String(speaker));
  return [...others, ...naming('say.speeches.first', speaker)];
}

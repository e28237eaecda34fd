import { stepOf } from '../machines/game';
import type { LiveGame } from '../record/liveGame';
import { rulesOf } from '../rules';
import { settings } from '../storage/settings.svelte';

/** Between "close your eyes" and the first call. */
export const SLEEP_SECONDS = 5;

/** The timer that a step shows, if it has one. */
export function timerAt({
  record,
  position: { snapshot }
}: LiveGame): { key: string; seconds: number } | null {
  const { game, speaker } = snapshot.context;
  const { name } = stepOf(snapshot);
  const key = `${game.round}.${name}`;
  if (name === 'discussion') return { key, seconds: settings.discussionSeconds };
  if (name === 'defence') {
    return {
      key: `${key}.${game.suspects[speaker]}.${game.deaths.length}`,
      seconds: settings.defenceSeconds
    };
  }
  const countsSleep = name === 'dusk' && record.moderator === 'host' && !rulesOf(game).hasCalendar;
  return countsSleep ? { key, seconds: SLEEP_SECONDS } : null;
}

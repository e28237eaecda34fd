import { speakingOrder } from '../../../engine/common/speakers';
import type { Seat } from '../../../engine/game';
import type { Game, Names } from '../rules/facts';

export const { speakers, opener, owedLastWords, nightsDead } = speakingOrder<Names>({
  byDay: ['vote', 'scapegoat', 'left', 'foul', 'host', 'rust'],
  lastShot: 'shot',
  isRevote: ({ tie }) => !!tie
});

/** Last words come before dusk's rust, and so are over once it has killed. */
export function lastSpeaker(game: Game): Seat | null {
  const isDusk = game.deaths.some(({ cause, round }) => cause === 'rust' && round === game.round);
  return (!isDusk && owedLastWords(game)[0]) || null;
}

import { speakingOrder } from '../../../engine/common/speakers';
import type { Names } from '../rules/facts';

export const { speakers, opener, owedLastWords, nightsDead } = speakingOrder<Names>({
  byDay: ['vote', 'left', 'foul', 'host'],
  lastShot: 'blast',
  isRevote: ({ tied }) => !!tied,
  maySpeak: ({ news }, seat, day) =>
    !news.some((story) => story.night === day && story.kind === 'silenced' && story.seat === seat)
});

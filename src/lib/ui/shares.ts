import { t } from '$lib/messages/index.svelte';
import type { Ending } from '$lib/rules/game';

export const percent = (share: number): string =>
  t('evening.percent', { percent: Math.round(share * 100) });

export const endingName = (side: Ending): string =>
  t(side === 'draw' ? 'standings.draw' : `side.${side}`);

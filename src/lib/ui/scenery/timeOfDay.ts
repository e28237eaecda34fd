import type { TableView } from '$lib/views/table';

/** Each value is also the CSS class that gives a screen that time's colours. */
export type TimeOfDay = 'day' | 'evening' | 'night';

/** The deal and the end use the evening's colours. */
export const timeOf = ({ phase }: Pick<TableView, 'phase'>): TimeOfDay =>
  phase === 'day' || phase === 'night' ? phase : 'evening';

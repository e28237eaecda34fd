import type { TableView } from '$lib/views/table';

/** It is also the class that gives a screen that time's colours. */
export type TimeOfDay = 'day' | 'evening' | 'night';

/** The deal and the end are by lamplight. */
export const timeOf = ({ phase }: Pick<TableView, 'phase'>): TimeOfDay =>
  phase === 'day' || phase === 'night' ? phase : 'evening';

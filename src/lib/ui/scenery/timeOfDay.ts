import { MediaQuery } from 'svelte/reactivity';
import { settings } from '$lib/storage/settings.svelte';
import type { TableView } from '$lib/views/table';

/** Each value is also the CSS class that gives a screen that time's colours. */
export type TimeOfDay = 'day' | 'evening' | 'night';

const darkMode = new MediaQuery('prefers-color-scheme: dark');

/** Until the table has used the switch, this follows the device's dark mode. */
export const isRoomDim = (): boolean => Boolean(settings.dimRoom ?? darkMode.current);

/** In a dim room, the day has the evening's colours. */
export const daylight = (): TimeOfDay => (isRoomDim() ? 'evening' : 'day');

/** The deal and the end use the evening's colours. */
export const timeOf = ({ phase }: Pick<TableView, 'phase'>): TimeOfDay =>
  phase === 'day' ? daylight() : phase === 'night' ? phase : 'evening';

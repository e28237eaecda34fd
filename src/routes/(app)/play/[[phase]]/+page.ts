import type { EntryGenerator } from './$types';

export const entries: EntryGenerator = () =>
  [undefined, 'deal', 'night', 'day', 'end'].map((phase) => ({ phase }));

import { isHeld } from '../platform/locks';
import { devicePocket, windowPocket } from '../platform/pocket';
import { Saver } from './saver.svelte';
import { session } from './session.svelte';
import { sounds } from './sounds';
import { store } from './store';
import { unsaved } from './unsaved.svelte';

/** Erases all that the app keeps on this device. Load the app afresh after it, to clear memory too. */
export async function eraseEverything(): Promise<'erased' | 'busy' | 'failed'> {
  await session.clear();
  // A window with a game on its table would write it straight back.
  if (await isHeld()) return 'busy';
  for (const { id } of unsaved.games) Saver.giveUp(id);
  const erased = await Promise.allSettled([store.erase(), sounds.erase()]);
  devicePocket.clear();
  windowPocket.clear();
  return erased.every(({ status }) => status === 'fulfilled') ? 'erased' : 'failed';
}

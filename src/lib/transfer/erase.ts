import { isHeld } from '../platform/locks';
import { deviceStorage, windowStorage } from '../platform/webStorage';
import { Saver } from '../play/saver.svelte';
import { session } from '../play/session.svelte';
import { sounds } from '../storage/sounds';
import { store } from '../storage/store';
import { unsaved } from '../storage/unsaved.svelte';

/** Erases all that the app keeps on this device. Load the app afresh after it, to clear memory too. */
export async function eraseEverything(): Promise<'erased' | 'busy' | 'failed'> {
  await session.clear();
  // A window with a game on its table would write it straight back.
  if (await isHeld()) return 'busy';
  for (const { id } of unsaved.games) Saver.giveUp(id);
  const erased = await Promise.allSettled([store.erase(), sounds.erase()]);
  deviceStorage.clear();
  windowStorage.clear();
  return erased.every(({ status }) => status === 'fulfilled') ? 'erased' : 'failed';
}

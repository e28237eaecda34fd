import { isHeld } from '../platform/locks';
import { deviceStorage, windowStorage } from '../platform/webStorage';
import { giveUp, putAway } from '../play/session';
import { sounds } from '../storage/sounds';
import { store } from '../storage/store';

/** Erases all that the app keeps on this device. Reload the app afterwards, to clear memory too. */
export async function eraseEverything(): Promise<'erased' | 'busy' | 'failed'> {
  await putAway();
  // A window with a game on its table would write it straight back.
  if (await isHeld()) return 'busy';
  giveUp();
  const erased = await Promise.allSettled([store.erase(), sounds.erase()]);
  deviceStorage.clear();
  windowStorage.clear();
  return erased.every(({ status }) => status === 'fulfilled') ? 'erased' : 'failed';
}

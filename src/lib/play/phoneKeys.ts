import { eveningBegan } from '../club/people/standings';
import type { PhoneKeys } from '../machines/shared/device';
import { newKey } from '../phones/keys';
import { storedPhones, storePhones } from '../storage/phones';

const HOUR = 3_600_000;
/** A game that is still being played as the evening ends keeps its keys for this long after its last use of them. */
const TIME_TO_FINISH = 2 * HOUR;

/** An evening ends as the next begins. Some days are an hour longer or shorter, so this looks well into the next. */
const eveningEnds = (now: number): number => eveningBegan(eveningBegan(now) + 30 * HOUR);

/** These addresses lead a phone to itself. A URL has already put them in this form. */
const OWN_DEVICE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::(1|ffff:7f\w\w:\w+)?\])$/;

/** Whether a phone could open this site, and would be given the cryptography that reads a code. */
export const isOpenToPhones = ({ protocol, hostname }: URL | Location): boolean =>
  protocol === 'https:' && !OWN_DEVICE.test(hostname);

export const phoneKeys: PhoneKeys = {
  canBeUsed: () => isOpenToPhones(location),
  newKey,
  recall: storedPhones,
  keep(phones) {
    const now = Date.now();
    const endsAt = Math.max(storedPhones()?.endsAt ?? eveningEnds(now), now + TIME_TO_FINISH);
    storePhones(phones && { ...phones, endsAt });
  }
};

// How a code is laid out and encrypted. Every size depends on the number of players alone.
//
//   header   format (1 byte), players (1), the linked seat or 0 (1), random nonce (11)
//   keys     in a link code only: the table's key (16) and the phone's (16)
//   facts    AES-GCM under the table's key, bound to all that is before it
//   slots    one a seat, or one in a link code: AES-GCM under that phone's key, bound to the header, keys and facts
//   check    2 bytes, which tell a damaged code from another table's. Later formats keep them, and the first byte
import type { Seat } from '../../engine/game';
import { fromHex, KEY_BYTES, randomBytes, toHex, type PhoneKey } from '../keys';
import { fingerprint } from './bits';

type Bytes = Uint8Array<ArrayBuffer>;

/** Raise this at any change to the bytes that the files of this folder write. */
export const FORMAT = 1;

const NONCE_BYTES = 11;
const HEADER_BYTES = 3 + NONCE_BYTES;
/** Full tags would be a third of a code. With these, a forged part opens once in 2^64 tries, and each try is a scan. */
const TAG_BYTES = 8;
const CHECK_BYTES = 2;

export const LOOK_BYTES = 24;

/** A link code has only one slot, so it has more room for names and own roles. */
export const factsBytes = (players: number, isLink: boolean): number =>
  270 + 6 * players + (isLink ? 200 : 0);

export interface Link {
  readonly seat: Seat;
  readonly tableKey: PhoneKey;
  readonly key: PhoneKey;
}

/** A code that has been taken apart, and not yet decrypted. */
export interface Envelope {
  readonly link: Link | null;
  /** Gives `null` if the key is another table's. */
  openFacts(tableKey: PhoneKey): Promise<Bytes | null>;
  /** Tries every slot, and gives `null` if the key opens none. */
  openLook(key: PhoneKey): Promise<{ seat: Seat; look: Bytes } | null>;
}

const joined = (...parts: Uint8Array[]): Bytes => Uint8Array.from(parts.flatMap((of) => [...of]));

function checkOf(bytes: Bytes): Bytes {
  const hash = fingerprint(bytes);
  return Uint8Array.of(hash >>> 24, hash >>> 16);
}

/** The IV is the nonce and the seat, which is 0 for the facts. So a slot opens only at its own seat of its own code. */
async function crypt(
  way: 'encrypt' | 'decrypt',
  key: PhoneKey,
  { seat, before }: { seat: Seat; before: Bytes },
  data: Bytes
): Promise<Bytes> {
  const iv = Uint8Array.of(...before.subarray(HEADER_BYTES - NONCE_BYTES, HEADER_BYTES), seat);
  const aes = await crypto.subtle.importKey('raw', fromHex(key), 'AES-GCM', false, [way]);
  const gcm = { name: 'AES-GCM', iv, additionalData: before, tagLength: TAG_BYTES * 8 };
  return new Uint8Array(await crypto.subtle[way](gcm, aes, data));
}

// A QR code holds digits with almost no waste, and no camera app rewrites them.
const DIGITS_PER_BYTE = Math.log10(256);

export function toDigits(body: Bytes): string {
  const bytes = joined(body, checkOf(body));
  const digits = BigInt(`0x${toHex(bytes)}`).toString();
  return digits.padStart(Math.ceil(bytes.length * DIGITS_PER_BYTE), '0');
}

/** Gives `null` if the digits are damaged. No QR code holds more than 7,089. */
export function fromDigits(digits: string): Bytes | null {
  if (!/^\d{20,7089}$/.test(digits)) return null;
  const hexDigits = 2 * Math.floor(digits.length / DIGITS_PER_BYTE);
  const bytes = fromHex(BigInt(digits).toString(16).padStart(hexDigits, '0'));
  const body = bytes.slice(0, -CHECK_BYTES);
  return toDigits(body) === digits ? body : null;
}

interface Contents {
  readonly players: number;
  readonly tableKey: PhoneKey;
  readonly link: Pick<Link, 'seat' | 'key'> | null;
  readonly facts: Bytes;
  /** A seat with no phone is `null`, and gets random bytes. */
  readonly slots: readonly ({ key: PhoneKey; look: Bytes } | null)[];
}

export async function seal({ players, tableKey, link, facts, slots }: Contents): Promise<string> {
  const header = joined(
    Uint8Array.of(FORMAT, players, link?.seat ?? 0),
    randomBytes(NONCE_BYTES),
    fromHex(link ? tableKey + link.key : '')
  );
  const sealedFacts = await crypt('encrypt', tableKey, { seat: 0, before: header }, facts);
  const before = joined(header, sealedFacts);
  const sealedSlots = slots.map((slot, index) =>
    slot
      ? crypt('encrypt', slot.key, { seat: link?.seat ?? index + 1, before }, slot.look)
      : randomBytes(LOOK_BYTES + TAG_BYTES)
  );
  return toDigits(joined(before, ...(await Promise.all(sealedSlots))));
}

export function envelopeOf(digits: string): Envelope | 'damaged' | 'otherRelease' {
  const bytes = fromDigits(digits);
  if (!bytes) return 'damaged';
  const [format, players = 0, linkedSeat = 0] = bytes;
  if (format !== FORMAT) return 'otherRelease';

  const seats = linkedSeat ? [linkedSeat] : Array.from({ length: players }, (_, at) => at + 1);
  const factsAt = HEADER_BYTES + (linkedSeat ? 2 * KEY_BYTES : 0);
  const slotsAt = factsAt + factsBytes(players, linkedSeat > 0) + TAG_BYTES;
  const slotAt = (index: number): number => slotsAt + index * (LOOK_BYTES + TAG_BYTES);
  if (bytes.length !== slotAt(seats.length)) return 'damaged';

  const keyAt = (at: number): PhoneKey => toHex(bytes.subarray(at, at + KEY_BYTES));
  const open = (key: PhoneKey, seat: Seat, part: Bytes): Promise<Bytes | null> =>
    crypt('decrypt', key, { seat, before: bytes.slice(0, seat ? slotsAt : factsAt) }, part).catch(
      () => null
    );
  return {
    link: linkedSeat
      ? { seat: linkedSeat, tableKey: keyAt(HEADER_BYTES), key: keyAt(HEADER_BYTES + KEY_BYTES) }
      : null,
    openFacts: (tableKey) => open(tableKey, 0, bytes.slice(factsAt, slotsAt)),
    async openLook(key) {
      for (const [index, seat] of seats.entries()) {
        const look = await open(key, seat, bytes.slice(slotAt(index), slotAt(index + 1)));
        if (look) return { seat, look };
      }
      return null;
    }
  };
}

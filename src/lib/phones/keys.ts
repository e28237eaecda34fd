/** A 128-bit AES key, as hex digits. A table has one for the evening, and each linked phone has its own. */
export type PhoneKey = string;

export const KEY_BYTES = 16;

/** A phone refuses a table's code that is older than this many milliseconds. */
export const CODE_LIFETIME = 30 * 60_000;

export const randomBytes = (count: number): Uint8Array<ArrayBuffer> =>
  crypto.getRandomValues(new Uint8Array(count));

export const toHex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const fromHex = (hex: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

export const newKey = (): PhoneKey => toHex(randomBytes(KEY_BYTES));

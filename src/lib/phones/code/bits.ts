// A code must be small enough to read across a table, so its fields are packed bit by bit.

/** These characters take one byte each. Codes name them by position, so a change here needs a new `FORMAT`. */
const ALPHABET = [
  ...' !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~',
  ...Array.from({ length: 96 }, (_, index) => String.fromCodePoint(0x400 + index)),
  ...'əƏıİğĞşŞçÇöÖüÜäÄåáàâãéÉèêëíîïñóôõøßúùýčČćĆšŠžŽđĐłŁґҐ…’“”«»–—'
];
const END_OF_TEXT = 254;
/** Any other character is this byte, and then its code point. */
const OTHER_CHARACTER = 255;
const CODE_POINT_BITS = 24;

/** How many bits it takes to tell this many things apart. */
export const bitsFor = (things: number): number => Math.ceil(Math.log2(Math.max(things, 1)));

/** How many bytes a text takes, without its end mark. */
export const bytesOfText = (text: string): number =>
  [...text].reduce((sum, each) => sum + (ALPHABET.includes(each) ? 1 : 1 + CODE_POINT_BITS / 8), 0);

/** A 32-bit FNV-1a hash. It notices an accidental difference, and is no defence against a deliberate one. */
export function fingerprint(of: string | Uint8Array): number {
  const bytes = typeof of === 'string' ? new TextEncoder().encode(of) : of;
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

export class BitWriter {
  #bits = '';

  number(value: number, width: number): void {
    if (!Number.isInteger(value) || value < 0 || value >= 2 ** width)
      throw new RangeError(`${value} does not fit in ${width} bits`);
    if (width > 0) this.#bits += value.toString(2).padStart(width, '0');
  }

  flag(isOn: boolean): void {
    this.number(Number(isOn), 1);
  }

  /** Writes which of these choices the value is. */
  oneOf<T>(choices: readonly T[], value: T): void {
    if (!choices.includes(value)) throw new RangeError(`A phone's code can't name ${value}`);
    this.number(choices.indexOf(value), bitsFor(choices.length));
  }

  list<T>(items: readonly T[], write: (item: T) => void): void {
    for (const item of items) {
      this.flag(true);
      write(item);
    }
    this.flag(false);
  }

  text(text: string): void {
    for (const character of text) {
      const index = ALPHABET.indexOf(character);
      this.number(index < 0 ? OTHER_CHARACTER : index, 8);
      if (index < 0) this.number(character.codePointAt(0) ?? 0, CODE_POINT_BITS);
    }
    this.number(END_OF_TEXT, 8);
  }

  /** Gives exactly this many bytes, padded with zeros, or `null` if more was written than they hold. */
  padded(size: number): Uint8Array<ArrayBuffer> | null {
    if (this.#bits.length > size * 8) return null;
    const bytes = this.#bits.padEnd(size * 8, '0').match(/.{8}/g) ?? [];
    return Uint8Array.from(bytes, (byte) => parseInt(byte, 2));
  }
}

/** Reads what a `BitWriter` wrote, and throws a `RangeError` at anything else. */
export class BitReader {
  readonly #bits: string;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, '0')).join('');
  }

  number(width: number): number {
    this.#at += width;
    if (this.#at > this.#bits.length) throw new RangeError('The code ends too soon');
    return parseInt(`0${this.#bits.slice(this.#at - width, this.#at)}`, 2);
  }

  flag(): boolean {
    return this.number(1) === 1;
  }

  oneOf<T>(choices: readonly T[]): T {
    const choice = choices[this.number(bitsFor(choices.length))];
    if (choice === undefined) throw new RangeError('The code names something unknown');
    return choice;
  }

  list<T>(read: () => T): T[] {
    const items: T[] = [];
    while (this.flag()) items.push(read());
    return items;
  }

  text(): string {
    let text = '';
    for (let byte = this.number(8); byte !== END_OF_TEXT; byte = this.number(8))
      text += ALPHABET[byte] ?? String.fromCodePoint(this.number(CODE_POINT_BITS));
    return text;
  }
}

// `JSON.parse` builds a whole text before anything can be counted, and every browser words its
// errors differently, in English and often with no place. This goes through the text first.
import { fault, type Fault } from '../../engine/faults';
import { quote } from '../../record/moves';

export interface Limits {
  readonly depth: number;
  /** Objects and lists, in the whole text. */
  readonly containers: number;
}

/** The text of one value, and how many values it holds, itself included. */
export interface Part {
  readonly text: string;
  readonly values: number;
}

/** Must take exactly one value from the scanner. `key` is `null` in a list. */
type Member = (key: string | null) => void;

export class Unreadable extends Error {
  constructor(readonly fault: Fault) {
    super(fault.says);
  }
}

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
// eslint-disable-next-line no-control-regex -- JSON forbids these in a string
const PLAIN = /[^"\\\0-\x1f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** From 1, as an editor counts them. */
function placeIn(text: string, end: number): { line: number; column: number } {
  let [line, column] = [1, 1];
  for (let at = 0; at < end; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) {
    const breaks = text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n');
    line += Number(breaks);
    column = breaks ? 1 : column + 1;
  }
  return { line, column };
}

/** Checks JSON without building it. Its methods throw `Unreadable`. */
export class JsonScanner {
  readonly #text: string;
  readonly #limits: Limits;
  #at: number;
  #depth = 0;
  #containers = 0;
  #values = 0;

  constructor(text: string, limits: Limits) {
    this.#text = text.trimEnd();
    this.#limits = limits;
    this.#at = text.length - text.trimStart().length;
  }

  /** Takes the next value. If that is an object or a list, `member` takes each value in it. */
  part(member?: Member): Part {
    const [start, before] = [this.#at, this.#values];
    this.#value(member);
    if (this.#depth === 0 && this.#next() !== undefined) this.#fail();
    return { text: this.#text.slice(start, this.#at), values: this.#values - before };
  }

  #value(member?: Member): void {
    this.#values++;
    const first = this.#next();
    if (first === '{' || first === '[') this.#container(first === '{' ? '}' : ']', member);
    else if (first === '"') this.#string();
    else if (!this.#pass(SCALAR)) this.#fail();
  }

  #container(closer: string, member?: Member): void {
    const { depth, containers } = this.#limits;
    if (++this.#depth > depth) throw new Unreadable(fault('fileTooDeep', { max: depth }));
    if (++this.#containers > containers)
      throw new Unreadable(fault('tooManyObjects', { max: containers }));
    this.#at++;
    if (!this.#take(closer)) {
      do {
        const key = closer === '}' ? this.#key() : null;
        if (member) member(key && String(JSON.parse(key)));
        else this.#value();
      } while (this.#take(','));
      if (!this.#take(closer)) this.#fail();
    }
    this.#depth--;
  }

  /** As it is written, with its quotes. */
  #key(): string {
    if (this.#next() !== '"') this.#fail();
    const start = this.#at;
    this.#string();
    const key = this.#text.slice(start, this.#at);
    return this.#take(':') ? key : this.#fail();
  }

  #string(): void {
    this.#at++;
    do this.#pass(PLAIN);
    while (this.#text[this.#at] === '\\' && this.#pass(ESCAPE));
    if (this.#text[this.#at] !== '"') this.#fail();
    this.#at++;
  }

  /** The next character after any white space. */
  #next(): string | undefined {
    if (this.#text.charCodeAt(this.#at) <= 32) this.#pass(SPACE);
    return this.#text[this.#at];
  }

  #take(character: string): boolean {
    const found = this.#next() === character;
    if (found) this.#at++;
    return found;
  }

  #pass(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    const found = pattern.test(this.#text);
    if (found) this.#at = pattern.lastIndex;
    return found;
  }

  #fail(): never {
    const place = placeIn(this.#text, this.#at);
    const found = this.#text.codePointAt(this.#at);
    throw new Unreadable(
      found === undefined
        ? fault('jsonCutShort', place)
        : fault('notJson', { ...place, found: quote(String.fromCodePoint(found)) })
    );
  }
}

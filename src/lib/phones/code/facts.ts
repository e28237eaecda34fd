// The part of a code that every phone at the table reads: the time, the house rules, the names and the table's own roles.
// A phone shows some of it with no finger on the card, so none of it may depend on a secret.
import { OWN_EMBLEMS } from '../../engine/art/emblem';
import { STRANGER } from '../../engine/art/figure';
import { MOST_OWN_ROLES, OWN_PREFIX } from '../../engine/capabilities/ownRoles';
import type { Role } from '../../engine/cards';
import { valuesOf, type Options } from '../../engine/options';
import { VERBATIM, verbatim, type Key } from '../../messages/keys';
import { charactersOf, nameKey, shownName, shownText } from '../../record/names';
import { BitReader, bitsFor, BitWriter, bytesOfText, fingerprint } from './bits';
import type { Vocabulary } from './vocabulary';

export interface Facts {
  /** Both times are in milliseconds, by the clock of the device that made the code. */
  readonly madeAt: number;
  readonly endsAt: number;
  /** A fingerprint of the game's id. */
  readonly game: number;
  readonly options: Options;
  readonly names: readonly string[];
  readonly ownRoles: readonly Role[];
}

/** A name or an own role that was shortened ends with "…". */
export interface ReadFacts extends Facts {
  readonly vocabulary: Vocabulary;
  /** A fingerprint of each whole name, by which a phone whose key opens nothing finds its player. */
  readonly namePrints: readonly number[];
  /** Lists the ids of the own roles that were shortened. */
  readonly shortenedRoles: readonly string[];
}

/** How many bytes each kind of text may take. Without `hasRules`, own roles have only their names. */
interface Limits {
  readonly name: number;
  readonly ownName: number;
  readonly ownText: number;
  readonly hasRules: boolean;
}

const MINUTE = 60_000;
const BITS = { fingerprint: 32, time: 44, minutesLeft: 12, namePrint: 16 };
const NUMBER_BITS = bitsFor(MOST_OWN_ROLES + 1);

const namePrint = (name: string): number => fingerprint(nameKey(name)) % 2 ** BITS.namePrint;

/** Gives as many whole characters from the start of a text as these bytes hold. */
function startOf(text: string, bytes: number): string {
  let left = bytes;
  return charactersOf(text)
    .filter((character) => (left -= bytesOfText(character)) >= 0)
    .join('');
}

/** Limits that let everything through, and then ever tighter ones. What matters least gives way first. */
function* tighterLimits(): Generator<Limits> {
  let limits: Limits = { name: Infinity, ownName: Infinity, ownText: Infinity, hasRules: true };
  const steps: Partial<Limits>[] = [
    {},
    ...[40, 30, 24, 20, 16, 14, 12, 10, 8, 7, 6, 5, 4].map((name) => ({ name })),
    { ownName: 40 },
    ...[200, 170, 140, 120, 100, 80, 60, 40, 20, 0].map((ownText) => ({ ownText })),
    ...[24, 16, 10].map((ownName) => ({ ownName })),
    { hasRules: false },
    { ownName: 4 }
  ];
  for (const step of steps) yield (limits = { ...limits, ...step });
}

function writeName(bits: BitWriter, name: string, limit: number): void {
  // A shortened name takes its fingerprint too, so a name that is just over the limit stays whole.
  const isShortened = bytesOfText(name) > limit + BITS.namePrint / 8;
  bits.text(isShortened ? startOf(name, limit) : name);
  bits.flag(isShortened);
  if (isShortened) bits.number(namePrint(name), BITS.namePrint);
}

function readName(bits: BitReader): { name: string; print: number } {
  const name = bits.text();
  return bits.flag()
    ? { name: `${name.trimEnd()}…`, print: bits.number(BITS.namePrint) }
    : { name, print: namePrint(name) };
}

/** Says whether it wrote the whole role. */
function writeOwnRole(
  bits: BitWriter,
  role: Role,
  { sides, words }: Vocabulary,
  limits: Limits
): boolean {
  let isWhole = limits.hasRules;
  function writeText(text: string, limit: number): void {
    const fits = bytesOfText(text) <= limit;
    bits.text(fits ? text : `${startOf(text, limit).trimEnd()}…`);
    isWhole &&= fits;
  }
  bits.number(role.number ?? 0, NUMBER_BITS);
  bits.oneOf(
    sides.map(({ id }) => id),
    role.side.id
  );
  bits.oneOf(OWN_EMBLEMS, role.emblem);
  writeText(shownName(role.name.slice(1)), limits.ownName);
  bits.list(limits.hasRules ? [role.does].flat() : [], (part) => {
    bits.flag(part[0] === VERBATIM);
    // A rule may have a number as a text of its own, such as how often a power can be used. That is never cut.
    if (part[0] === VERBATIM) writeText(shownText(part.slice(1)), Math.max(limits.ownText, 4));
    else bits.oneOf(words, part);
  });
  bits.flag(isWhole);
  return isWhole;
}

function readOwnRole(bits: BitReader, { sides, words }: Vocabulary): [Role, isWhole: boolean] {
  const number = bits.number(NUMBER_BITS);
  const side = bits.oneOf(sides);
  const emblem = bits.oneOf(OWN_EMBLEMS);
  const name = verbatim(bits.text());
  const does = bits.list((): Key => (bits.flag() ? verbatim(bits.text()) : bits.oneOf(words)));
  const id = OWN_PREFIX + number;
  const role = { id, number, side, emblem, figure: STRANGER, name, does, book: does, advice: null };
  return [role, bits.flag()];
}

/** Gives exactly `size` bytes, with texts shortened if they must be. */
export function writeFacts(
  facts: Facts,
  vocabulary: Vocabulary,
  size: number
): { bytes: Uint8Array<ArrayBuffer>; shortensOwnRoles: boolean } {
  const minutesLeft = Math.ceil((facts.endsAt - facts.madeAt) / MINUTE);
  for (const limits of tighterLimits()) {
    const bits = new BitWriter();
    bits.number(vocabulary.id, BITS.fingerprint);
    bits.number(facts.game, BITS.fingerprint);
    bits.number(Math.floor(facts.madeAt), BITS.time);
    bits.number(Math.min(Math.max(minutesLeft, 0), 2 ** BITS.minutesLeft - 1), BITS.minutesLeft);
    for (const [id, option] of Object.entries(vocabulary.options))
      bits.oneOf(valuesOf(option), facts.options[id] ?? option.default);
    bits.list(facts.names, (name) => writeName(bits, shownName(name), limits.name));
    let shortensOwnRoles = false;
    bits.list(facts.ownRoles, (role) => {
      if (!writeOwnRole(bits, role, vocabulary, limits)) shortensOwnRoles = true;
    });
    const bytes = bits.padded(size);
    if (bytes) return { bytes, shortensOwnRoles };
  }
  throw new RangeError("The table does not fit in a phone's code");
}

/** Says which vocabulary is needed to read the rest. */
export const vocabularyIdIn = (bytes: Uint8Array): number =>
  new BitReader(bytes).number(BITS.fingerprint);

export function readFacts(bytes: Uint8Array, vocabulary: Vocabulary): ReadFacts {
  const bits = new BitReader(bytes);
  bits.number(BITS.fingerprint);
  const game = bits.number(BITS.fingerprint);
  const madeAt = bits.number(BITS.time);
  const endsAt = madeAt + bits.number(BITS.minutesLeft) * MINUTE;
  const options = Object.fromEntries(
    Object.entries(vocabulary.options).map(([id, option]) => [id, bits.oneOf(valuesOf(option))])
  );
  const names = bits.list(() => readName(bits));
  const ownRoles = bits.list(() => readOwnRole(bits, vocabulary));
  return {
    vocabulary,
    game,
    madeAt,
    endsAt,
    options,
    names: names.map(({ name }) => name),
    namePrints: names.map(({ print }) => print),
    ownRoles: ownRoles.map(([role]) => role),
    shortenedRoles: ownRoles.flatMap(([role, isWhole]) => (isWhole ? [] : role.id))
  };
}

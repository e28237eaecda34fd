import type { Role } from '../engine/cards';
import type { Sentence } from '../engine/line';
import { clipTexts, ownRoleClip, scriptOf, seatClip } from '../messages/clips';
import { messages, t } from '../messages/index.svelte';
import { phraseOf, type Catalogue, type Key } from '../messages/keys';
import { GAP, halvesOf, plainKey, type Piece } from '../messages/wordings';

/** A phrase's key finds its recording or its clip; its text is for a device's voice. */
export interface Phrase extends Piece {
  /** The clip's key, if it differs from `key`. */
  readonly clip?: string;
  /** Its clip, where that has been fetched already. */
  readonly bytes?: ArrayBuffer;
}

/** No clip has the name of a table's own role, so the last resort is its number. */
export const rolePhrase = ({ id, name, number }: Role): Phrase =>
  number
    ? { key: `role.${id}`, text: t(name), clip: ownRoleClip(number) }
    : { key: phraseOf(name), text: t(name) };

export interface Halves {
  readonly before?: Phrase;
  readonly after?: Phrase;
}

export const halvesIn = (catalogue: Catalogue, wording: Key): Halves =>
  halvesOf(phraseOf(wording), String(catalogue[wording] ?? ''));

/** The whole phrase followed by the names, which is how earlier releases had it recorded. */
export const leadIn = ({ say }: Sentence): Halves => ({
  before: { key: phraseOf(say), text: t(say).replace(GAP, '') }
});

/** The ways in which an owner may have recorded a sentence, the better first. */
export const ownWays = (sentence: Sentence): Halves[] => [
  halvesIn(messages(), sentence.say),
  leadIn(sentence)
];

/** The owner's recordings for a sentence, whichever wording is on screen. Both halves must be recorded. */
export const ownHalves = (sentence: Sentence, recorded: ReadonlySet<string>): Halves | undefined =>
  ownWays(sentence).find(({ before, after }) =>
    [before, after].every((half) => !half || recorded.has(half.key))
  );

export interface LineToRecord extends Phrase {
  /** An earlier release recorded this sentence whole, and it is now asked for in halves. */
  readonly earlier?: true;
}

/** Marks the side of each half on which the names go. */
const marked = ({ before, after }: Halves): Phrase[] => [
  ...(before ? [{ ...before, text: `${before.text} …` }] : []),
  ...(after ? [{ ...after, text: `… ${after.text}` }] : [])
];

/** The recordings that it takes to say these sentences, each once. */
export function linesFor(sentences: readonly Sentence[]): Phrase[] {
  const lines = sentences.flatMap(({ say, seats = [], roles = [] }) => {
    const halves = halvesIn(messages(), say);
    return [
      ...(t(say).includes(GAP) ? marked(halves) : Object.values(halves)),
      ...seats.map((seat) => ({ key: seatClip(seat), text: t('say.seat', { seat }) })),
      ...roles.map(rolePhrase)
    ];
  });
  return [...new Map(lines.map((line) => [line.key, line])).values()];
}

/** What the recordings page lists: plain wordings only, with a mark where the names go. */
export function linesToRecord(
  catalogue: Catalogue,
  isKept: (key: string) => boolean
): LineToRecord[] {
  const script = Object.entries(scriptOf(catalogue)).filter(([key]) => plainKey(key) === key);
  const shown = new Map<string, LineToRecord[]>();
  for (const [key, text] of script.filter(([, text]) => text.includes(GAP))) {
    const halves = halvesOf(key, text);
    for (const half of marked(halves)) shown.set(half.key, [half]);
    if (halves.after && isKept(key))
      shown.get(halves.after.key)?.push({ key, text: text.replace(GAP, '…'), earlier: true });
  }
  return [...clipTexts(Object.fromEntries(script))].flatMap(
    ([key, text]) => shown.get(key) ?? { key, text }
  );
}

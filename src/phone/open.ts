// Reads one code with a phone's keys.
import type { Seat } from '../lib/engine/game';
import { envelopeOf, type Link } from '../lib/phones/code/envelope';
import { readFacts, vocabularyIdIn, type ReadFacts } from '../lib/phones/code/facts';
import { listsFor, readLook, type PhoneLook } from '../lib/phones/code/look';
import type { Vocabulary } from '../lib/phones/code/vocabulary';

export type Keys = Pick<Link, 'tableKey' | 'key'>;

/** Gives nothing if this release has no such vocabulary, and fails if it can't be fetched. */
export type FindVocabulary = (id: number) => Promise<Vocabulary | undefined>;

export interface OpenedCode {
  /** Only a link code has this. */
  readonly link: Link | null;
  readonly facts: ReadFacts;
  /** This is `null` if the phone's key opens no seat. */
  readonly seat: Seat | null;
  readonly look: PhoneLook | null;
}

export type Unreadable = 'damaged' | 'otherRelease' | 'notLinked' | 'otherTable';

export async function openCode(
  code: string,
  held: Keys | null,
  findVocabulary: FindVocabulary
): Promise<OpenedCode | Unreadable> {
  const envelope = envelopeOf(code);
  if (typeof envelope === 'string') return envelope;
  const { link } = envelope;
  const keys = link ?? held;
  if (!keys) return 'notLinked';
  const factsBytes = await envelope.openFacts(keys.tableKey);
  if (!factsBytes) return link ? 'damaged' : 'otherTable';
  const vocabulary = await findVocabulary(vocabularyIdIn(factsBytes));
  if (!vocabulary) return 'otherRelease';
  const slot = await envelope.openLook(keys.key);
  if (link && !slot) return 'damaged';
  try {
    const facts = readFacts(factsBytes, vocabulary);
    const look = slot && readLook(slot.look, listsFor(vocabulary, facts));
    return { link, facts, seat: slot?.seat ?? null, look };
  } catch {
    return 'damaged';
  }
}

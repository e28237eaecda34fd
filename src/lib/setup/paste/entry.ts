import { isNamed, nameKey, tidyName } from '../../record/names';
import { isData, isQuoted, unquoted } from './cells';

/** A piece of a pasted list. One that is not taken for a player can still be seated by a tap. */
export interface Entry {
  readonly name: string;
  readonly kept: boolean;
  /** The name with its remark, which may be all that tells two namesakes apart. */
  readonly inFull?: string;
}

const REMARK =
  /\s?[([].*$|\s[-–—]\s.*$|:\s.*$|\s?\+\s?\d.*$|\s\d[\d\s-]{6,}$|\s\d{1,2}:\d\d.*$|\s?[✅✔✓☑👍].*$/u;

/** A full stop goes, unless it is an initial's or a short form's. */
const CLOSING = /(\p{L}{3})\.+$|!+$/u;

export const dropped = (text: string): Entry[] =>
  isNamed(text) ? [{ name: tidyName(text), kept: false }] : [];

/** A name, without what chats and their writers put round it. */
export function entryOf(cell: string): Entry[] {
  if (isQuoted(cell))
    return [{ name: unquoted(cell), kept: true }].filter(({ name }) => isNamed(name));
  const inFull = cell.replace(/^@/, '').replace(/^_([^_]+)_$/, '$1');
  const name = inFull.replace(REMARK, '').replace(CLOSING, '$1').trim();
  if (!isNamed(name) || isData(name)) return /[\p{L}\d]/u.test(cell) ? dropped(cell) : [];
  return [{ name, kept: true, inFull }];
}

export function withNamesakesApart(entries: readonly Entry[]): Entry[] {
  const counts = new Map<string, number>();
  for (const { name, kept } of entries)
    if (kept) counts.set(nameKey(name), (counts.get(nameKey(name)) ?? 0) + 1);
  return entries.map(({ name, kept, inFull = name }) => ({
    name: (counts.get(nameKey(name)) ?? 0) > 1 ? inFull : name,
    kept
  }));
}

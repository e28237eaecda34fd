import { isNamed, nameKey } from '../../record/names';
import { linesOf } from './cells';
import type { Entry } from './entry';
import { isMessage } from './lines';
import { readList } from './list';
import { readSheet, type Reading } from './sheet';

export type { Entry, Reading };

/** A longer text is a document pasted by mistake, and is not read. Two hundred rows of a sheet fit. */
export const MAX_LIST_LENGTH = 30_000;

/** Reads a list as a chat, a note or a spreadsheet gives it. A sheet has several readings, the likeliest first. */
export function readPasted(text: string): Reading[] {
  const lines = linesOf(text).filter(isNamed);
  const sheet = lines.some(isMessage) ? [] : readSheet(lines);
  return sheet.length > 0 ? sheet : [{ columns: [], entries: readList(lines) }];
}

/** Whether a text holds more than one name, and so is to be shown before it is taken. */
export const isList = (text: string): boolean =>
  text.length > MAX_LIST_LENGTH || (readPasted(text)[0]?.entries.length ?? 0) > 1;

/** The names of those who are chosen. Namesakes keep their remarks, or else the later ones get a number. */
export function namesApart(chosen: readonly Entry[]): string[] {
  const keys = chosen.map(({ name }) => nameKey(name));
  const names = chosen.map(({ name, inFull = name }, index) =>
    keys.some((key, other) => key === keys[index] && other !== index) ? inFull : name
  );
  const listed = new Set(names.map(nameKey));
  const given = new Set<string>();
  return names.map((name) => {
    let own = name;
    for (let count = 2; given.has(nameKey(own)); count++)
      if (!listed.has(nameKey(`${name} ${count}`))) own = `${name} ${count}`;
    given.add(nameKey(own));
    return own;
  });
}

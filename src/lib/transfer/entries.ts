import * as v from 'valibot';

/** In milliseconds: how long an import's write of thousands of entries may take. */
export const PATIENCE = 120_000;

/** What an import did with a list. An entry that differs from this device's own is left out. */
export interface Taken {
  readonly added: number;
  readonly differing: number;
  readonly unreadable: number;
}

/** One bad entry of a list costs none of the others. */
export function goodEntries<Entry>(
  schema: v.GenericSchema<unknown, Entry>,
  value: unknown
): { good: Entry[]; unreadable: number } {
  const entries: unknown[] = Array.isArray(value) ? value : [];
  const good = entries.flatMap((entry) => {
    const read = v.safeParse(schema, entry);
    return read.success ? [read.output] : [];
  });
  return { good, unreadable: entries.length - good.length };
}

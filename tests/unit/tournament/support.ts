import { expect } from 'vitest';
import { readCatalogue } from '../../../scripts/vite/messages';
import { format } from '../../../src/lib/messages/format';
import { readFile } from '../../../src/lib/transfer/files/file';
import { readTournamentFile, scoreFile } from '../../../src/lib/tournament/file';
import { flawText } from '../../../src/lib/tournament/flaws';

const english = readCatalogue('en');
export const say = ({ says, values }) => format(english[says], values, 'en');

/** A file's text or value, as far as the reader takes it. */
export function opened(file) {
  const read = readFile(
    new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file))
  );
  return 'fault' in read ? read : readTournamentFile(read.contents);
}

/** Each stage's standings, or what is wrong in English. */
export function scored(file) {
  const read = opened(file);
  const results = 'fault' in read ? read : scoreFile(read);
  return 'fault' in results ? flawText(results, say) : results.map(({ standings }) => standings);
}

/** The first stage's rows, by name. */
export function rowsOf(file) {
  const stages = scored(file);
  expect(stages).toBeInstanceOf(Array);
  return Object.fromEntries(stages[0].map((row) => [row.name, { ...row, ...row.stagePoints }]));
}

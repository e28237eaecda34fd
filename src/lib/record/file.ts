import { fault, type Fault } from '../engine/faults';
import { formatFault, formatOf } from './format';
import { isObject } from './moves';

export const MAX_FILE_MB = 50;
const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;

/** What a file holds. Nothing in it has been checked yet. */
export interface Contents {
  readonly games: readonly unknown[];
  readonly roster?: unknown;
  readonly settings?: unknown;
}

/** Asked before a file is read, so that a huge one is refused at once. */
export const sizeFault = (bytes: number): Fault | null =>
  bytes > MAX_FILE_BYTES ? fault('fileTooBig', { max: MAX_FILE_MB }) : null;

/** JSON opens with an ASCII character, so a zero byte gives UTF-16 away even without a BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return (first === 0xff && second === 0xfe) || second === 0 ? 'utf-16le' : 'utf-8';
}

/** Reads a file of one record, an array of records, or a backup. */
export function readFile(bytes: Uint8Array): { contents: Contents } | { fault: Fault } {
  const tooBig = sizeFault(bytes.length);
  if (tooBig) return { fault: tooBig };
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).trim();
  } catch {
    return { fault: fault('notText') };
  }
  if (text === '') return { fault: fault('fileEmpty') };

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return { fault: fault('notJson', { reason: error instanceof Error ? error.message : '' }) };
  }
  if (Array.isArray(value)) return { contents: { games: value } };
  if (!isObject(value) || !('games' in value) || 'players' in value)
    return { contents: { games: [value] } };

  const wrongFormat = formatFault(value.format);
  if (wrongFormat) return { fault: wrongFormat };
  if (!Array.isArray(value.games)) return { fault: fault('badField', { field: 'games' }) };
  return { contents: { games: value.games, roster: value.roster, settings: value.settings } };
}

/**
 * A backup's text, a game to a line. One that would pass the limit comes in parts, each a whole
 * backup, so that the app never writes a file that it would refuse.
 */
export function writeBackup(
  { games, roster, settings }: Contents,
  limit = MAX_FILE_BYTES
): string[] {
  const size = (text: string): number => new TextEncoder().encode(text).length;
  // The lowest format that holds its games. One that we can't read makes no claim on the file.
  const format = games.reduce(
    (lowest: number, game) =>
      formatOf(
        { since: lowest },
        isObject(game) && !formatFault(game.format) ? { since: Number(game.format) } : undefined
      ),
    formatOf()
  );
  const head = `${JSON.stringify({ format, roster, settings }).slice(0, -1)},"games":[\n`;
  const tail = '\n]}\n';
  const roomInEach = limit - size(head + tail);

  let part: string[] = [];
  let room = roomInEach;
  const parts = [part];
  for (const game of games) {
    const line = JSON.stringify(game) ?? 'null';
    const needed = size(`${line},\n`);
    if (needed > room && part.length > 0) {
      parts.push((part = []));
      room = roomInEach;
    }
    part.push(line);
    room -= needed;
  }
  return parts.map((lines) => head + lines.join(',\n') + tail);
}

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { fault, type Fault } from '../../engine/faults';
import { formatFault, NEWEST_FORMAT } from '../../record/format';
import { checkJson, LIMITS, Unreadable, type Part } from './json';
import { isObject } from '../../record/moves';

export const MAX_FILE_MB = 50;
const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;

/** What a file holds. Nothing in it has been checked yet. */
export interface Contents {
  readonly games: readonly unknown[];
  readonly roster?: unknown;
  readonly settings?: unknown;
  /** A backup's tournaments, without their games. */
  readonly tournaments?: unknown;
  readonly notes?: unknown;
  /** A backup's recordings and music. */
  readonly sounds?: unknown;
  /** Which file this is of a backup that came in several, from 1, and how many there are. */
  readonly part?: unknown;
  readonly parts?: unknown;
  /** Set for a tournament file, whose `games` are those of all its stages. */
  readonly tournament?: unknown;
}

/** Call this before reading a file, so that a huge one is refused at once. */
export const sizeFault = (bytes: number): Fault | null =>
  bytes > MAX_FILE_BYTES ? fault('fileTooBig', { max: MAX_FILE_MB }) : null;

const parse = (part: Part | undefined): unknown => part && JSON.parse(part.text);

function limited(part: Part): Part {
  if (part.values <= LIMITS.values) return part;
  throw new Unreadable(fault('tooManyValues', { max: LIMITS.values }));
}

/** A game is parsed each time that it is asked for, so that a whole file's games are never in memory at once. */
function builtOnDemand(parts: readonly Part[]): unknown[] {
  const games: unknown[] = [];
  for (const [index, part] of parts.entries())
    Object.defineProperty(games, index, { enumerable: true, get: () => parse(part) });
  return games;
}

const BACKUP_FIELDS = ['roster', 'settings', 'tournaments', 'notes', 'sounds', 'part', 'parts'];

/** The fields that tell the kinds of file apart, and those of a backup. */
const OUTER_FIELDS = ['players', 'format', 'tournament', 'games', ...BACKUP_FIELDS];

const listIn = (value: unknown, field: string): unknown[] =>
  isObject(value) && Array.isArray(value[field]) ? value[field] : [];

function tournamentIn(fields: ReadonlyMap<string, Part>): Contents {
  const wrong = formatFault(parse(fields.get('format')));
  if (wrong) throw new Unreadable(wrong);
  const tournament = parse(fields.get('tournament'));
  return {
    tournament,
    games: listIn(tournament, 'stages').flatMap((stage) => listIn(stage, 'games'))
  };
}

/** Finds a file's outer fields and its list of games, and builds none of them. */
function partsOf(text: string): { whole: Part; fields: Map<string, Part>; games: Part[] } {
  const fields = new Map<string, Part>();
  const games: Part[] = [];
  const whole = checkJson(text, ([outer, inner], part) => {
    const isGame = inner === undefined ? typeof outer === 'number' : outer === 'games';
    if (isGame) games.push(limited(part));
    if (games.length > LIMITS.games)
      throw new Unreadable(fault('tooManyGames', { max: LIMITS.games }));
    if (inner === undefined && typeof outer === 'string' && OUTER_FIELDS.includes(outer))
      fields.set(outer, outer === 'games' ? part : limited(part));
  });
  return { whole, fields, games };
}

const isList = (part: Part): boolean => part.text.startsWith('[');

function contentsOf(text: string): Contents {
  const { whole, fields, games } = partsOf(text);
  if (isList(whole)) return { games: builtOnDemand(games) };
  if (fields.has('tournament') && !fields.has('players')) return tournamentIn(fields);
  const listed = fields.get('games');
  if (!listed || fields.has('players')) return { games: [parse(limited(whole))] };

  const wrong =
    formatFault(parse(fields.get('format'))) ??
    (isList(listed) ? null : fault('badField', { field: 'games' }));
  if (wrong) throw new Unreadable(wrong);
  return {
    games: builtOnDemand(games),
    ...Object.fromEntries(BACKUP_FIELDS.map((field) => [field, parse(fields.get(field))]))
  };
}

export function decoded(bytes: Uint8Array): string | { fault: Fault } {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return { fault: fault('notText') };
  }
  if (text.includes('\0')) return { fault: fault('notText') };
  if (text.trim() === '') return { fault: fault('fileEmpty') };
  return text;
}

/** Reads a file of one record, an array of records, a backup, or a tournament. */
export function readFile(bytes: Uint8Array): { contents: Contents } | { fault: Fault } {
  const tooBig = sizeFault(bytes.length);
  if (tooBig) return { fault: tooBig };
  const text = decoded(bytes);
  if (typeof text !== 'string') return text;
  try {
    return { contents: contentsOf(text.trimEnd()) };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: error.fault };
    throw error;
  }
}

/**
 * A backup's text, a game or a sound to a line. One that would pass the limit comes in parts, each a whole
 * backup, so that the app never writes a file that it would refuse.
 */
export function writeBackup(
  { games, sounds = [], ...inEveryPart }: Contents & { readonly sounds?: readonly unknown[] },
  limit = MAX_FILE_BYTES
): string[] {
  const size = (text: string): number => new TextEncoder().encode(text).length;
  type Lines = Record<'games' | 'sounds', string[]>;
  function textOf(lines: Lines, numbers?: { part: number; parts: number }): string {
    const head = JSON.stringify({ format: NEWEST_FORMAT, ...numbers, ...inEveryPart }).slice(0, -1);
    const list = (field: keyof Lines): string => `,"${field}":[\n${lines[field].join(',\n')}\n]`;
    return `${head}${list('games')}${lines.sounds.length > 0 ? list('sounds') : ''}}\n`;
  }
  // Room is left for both lists, and for the numbers of the parts.
  const roomInEach = limit - size(textOf({ games: [], sounds: [''] }, { part: 999, parts: 999 }));

  let part: Lines = { games: [], sounds: [] };
  let room = roomInEach;
  const parts = [part];
  function add(field: keyof Lines, entry: unknown): void {
    const line = JSON.stringify(entry) ?? 'null';
    const needed = size(`${line},\n`);
    if (needed > room && room < roomInEach) {
      parts.push((part = { games: [], sounds: [] }));
      room = roomInEach;
    }
    part[field].push(line);
    room -= needed;
  }
  for (const game of games) add('games', game);
  for (const sound of sounds) add('sounds', sound);
  return parts.map((lines, at) =>
    textOf(lines, parts.length > 1 ? { part: at + 1, parts: parts.length } : undefined)
  );
}

// The versions of a game, by which an import tells a correction from a conflict.
import { rulesOf } from '../../machines/game/ruleSets';
import { isObject } from '../moves';
import { paperSheet } from '../paper';
import { readRecord, type GameRecord } from '../record';
import { readMoves } from '../standing';
import { lineageOf, type Lineage } from './lineage';

/** The deal and the moves as text, the same however a file spells or orders them. */
export function storyOf(record: GameRecord): string {
  const { rules, options, players, moves } = record;
  const told = readMoves(record).moves.map((move) =>
    move.tally ? Object.entries(move.tally).filter(([, votes]) => votes > 0) : move
  );
  const seats = players.map(({ name, role }) => [name.normalize(), role]);
  const sheet = paperSheet(record);
  const fields = sheet && ['side', ...Object.keys(rulesOf(record).scoring?.fields ?? {})];
  return JSON.stringify([
    rules,
    options,
    seats,
    moves.length,
    fields?.map((id) => sheet?.[id]) ?? told
  ]);
}

/** The versions that a game has been. With points, a judge's verdicts are a part of it. */
export function lineageOfGame(record: GameRecord): Lineage {
  if (!rulesOf(record).scoring) return lineageOf(record, storyOf(record));
  const verdicts = [record.awards, record.penalties].map((given = {}) =>
    Object.entries(given).filter(([, points]) => points !== 0)
  );
  return lineageOf(record, [storyOf(record), verdicts]);
}

/** The versions that a game has been, once `record` has taken the place of the stored copy. */
function formerVersions(record: GameRecord, stored: Record<string, unknown>): unknown {
  // Only a finished game goes into a tournament's file, so the moves on the way are no versions.
  const read = stored.status === 'finished' && readRecord(stored);
  if (!read || 'fault' in read) return stored.formerly;
  const before = lineageOfGame(read.record);
  const isUnchanged =
    record.status === 'finished' && lineageOfGame(record).at(-1) === before.at(-1);
  return isUnchanged ? stored.formerly : before;
}

/**
 * Makes a game a later version of the copy that it replaces. Every save at the table and
 * every amendment goes through this, so no single way of changing a game has to know of versions.
 */
export function asLaterVersion<R extends GameRecord>(record: R, replaced: unknown): R {
  const formerly = isObject(replaced) && formerVersions(record, replaced);
  return formerly ? { ...record, formerly } : record;
}

// What a judge may change in a game that is played for points, once it is over.
import type { Seat } from '../engine/game';
import type { Sheet, Verdict } from '../engine/capabilities/scoring';
import { rulesOf } from '../machines/game/ruleSets';
import { admit } from '../transfer/files/importCheck';
import { asLaterVersion } from '../record/versions/game';
import { shownName } from '../record/names';
import { paperSheet } from '../record/paper';
import { asSaved, type Player, type SavedGame } from '../record/record';
import { outcomeOfSheet } from '../record/sheet';
import { withNamesApart } from './scoreboard';
import type { Entrant } from './tournament';

export type Amendment = (record: SavedGame) => SavedGame;

export const giving =
  (verdict: Verdict, seat: Seat, points: number): Amendment =>
  (record) => ({
    ...record,
    [verdict]: Object.fromEntries(
      Object.entries({ ...record[verdict], [seat]: points }).filter(([, given]) => given !== 0)
    )
  });

/** Gives some seats, with their cards and points, to other people. The moves stay as they are. */
export const crediting =
  (people: ReadonlyMap<Seat, Entrant>): Amendment =>
  (record) => ({
    ...record,
    players: withNamesApart(
      record.players.map((player, at) => {
        const person = people.get(at + 1);
        return person ? { ...player, name: shownName(person.name), personId: person.id } : player;
      })
    )
  });

/** Replaces a game with a result from paper. Any moves played on the device are kept in `asPlayed`. */
export const fromPaper =
  (players: readonly Player[], sheet: Sheet): Amendment =>
  (record) => ({
    ...record,
    ...(!paperSheet(record) && record.moves.length > 0 && { asPlayed: record }),
    players,
    sheet,
    moves: [],
    progress: undefined,
    status: 'finished',
    outcome: outcomeOfSheet(
      rulesOf(record),
      players.map(({ role }) => role),
      sheet
    )
  });

/** The game that a sheet took the place of, with today's awards and penalties. */
export function asPlayed(record: SavedGame): SavedGame | undefined {
  const admitted = record.asPlayed !== undefined && admit(record.asPlayed);
  if (!admitted || 'error' in admitted || admitted.record.rules !== record.rules) return undefined;
  const { id, updatedAt, awards, penalties } = record;
  return { ...asSaved(admitted.record, id, updatedAt), awards, penalties };
}

/** Makes a change, and notes the version that it was made to. */
export function amended(record: SavedGame, amendment: Amendment, now: string): SavedGame {
  return asLaterVersion({ ...amendment(record), updatedAt: now }, record);
}

// Reads and changes this device's tournaments and their games. All of it rejects if the store fails.
import { timestamp } from '../platform/time';
import { isOnTable, putAway } from '../play/session';
import { amended, crediting, type Amendment } from '../tournament/amendments';
import { finishedOf } from '../tournament/played';
import type { SavedGame } from '../record/record';
import type { Loaded } from '../record/rows';
import { loadGames, rewriteGame } from '../storage/games';
import { rewriteTournament, storedTournaments } from '../storage/tournaments';
import { isPosted, postStandings, takeDownStandings } from '../storage/townStandings';
import type { Mismatch } from '../tournament/attendance';
import { adopting, followingGames } from '../tournament/changes';
import { withoutDuplicates } from '../tournament/duplicates';
import { readStored } from '../tournament/reader';
import { scoreboardOf, type GameStatus, type Scoreboard } from '../tournament/scoreboard';
import { revised, slotsOf, type Tournament } from '../tournament/tournament';
import { roster, rosterOrEmpty } from './roster';

/** Tapping a link also saves the field that was being edited, and the next page must wait for that write. */
let writing: Promise<unknown> = Promise.resolve();
function inTurn(write: () => Promise<void>): Promise<void> {
  const written = writing.then(write);
  writing = written.catch(() => {});
  return written;
}

/** Lists tournaments, newest first. Unreadable ones are only counted, and stay in the store and in backups. */
export async function allTournaments(): Promise<{ tournaments: Tournament[]; unreadable: number }> {
  await writing;
  const stored = await storedTournaments();
  const tournaments = [...stored.values()].flatMap((value) => readStored(value) ?? []);
  tournaments.sort((a, b) => (b.createdAt ?? '').localeCompare(a.createdAt ?? ''));
  return { tournaments, unreadable: stored.size - tournaments.length };
}

/** A replay is slow, and a game that has not been written since needs no second one. */
const replayed = new Map<string, { version: string; held: GameStatus }>();

export function statusOf(loaded: Loaded, rules: string): GameStatus {
  if ('fault' in loaded || loaded.record.rules !== rules) return { state: 'damaged' };
  const { record, revision } = loaded;
  if (record.status !== 'finished') return { state: 'unfinished' };
  const version = `${revision} ${record.updatedAt}`;
  const known = replayed.get(record.id);
  if (known?.version === version) return known.held;
  const game = finishedOf(record);
  const finished = 'finished' in game && game.finished;
  const held: GameStatus = finished
    ? { state: 'finished', record, finished }
    : { state: 'damaged' };
  replayed.set(record.id, { version, held });
  return held;
}

/** Scores a tournament, and updates the town screen if it is showing that tournament. */
export async function loadScoreboard(tournament: Tournament): Promise<Scoreboard> {
  const ids = slotsOf(tournament).map(({ fixture }) => fixture.id);
  const [games, people] = await Promise.all([loadGames(ids), roster.load()]);
  const held = new Map([...games].map(([id, game]) => [id, statusOf(game, tournament.rules)]));
  const board = scoreboardOf(tournament, held, people);
  if (isPosted(tournament.id)) postStandings(board);
  return board;
}

/**
 * Saves a change, but keeps in the plan every game that this device has. `change` is told their ids.
 * `fresh` is a tournament not yet stored.
 */
export const changeTournament = (
  id: string,
  change: (now: Tournament, games: ReadonlySet<string>) => Tournament,
  fresh?: Tournament
): Promise<void> =>
  inTurn(async () => {
    const people = await rosterOrEmpty();
    await rewriteTournament(id, (stored, games) => {
      const found = readStored(stored) ?? fresh;
      if (!found) throw new Error('The tournament is gone');
      const before = withoutDuplicates(found, people);
      return revised(before, (now) => adopting(before, games)(change(now, games)));
    });
  });

/** Deletes a tournament. Its games stay in History. */
export async function deleteTournament(id: string): Promise<void> {
  await inTurn(() => rewriteTournament(id, () => undefined));
  takeDownStandings(id);
}

/** Changes a game that is played for points. `blank` stands for one that was never started on a device. */
export const amendGame = (id: string, amendment: Amendment, blank?: SavedGame): Promise<void> =>
  inTurn(async () => {
    // The table must close the game first, or it would save its own copy over this change.
    if (isOnTable(id)) await putAway();
    await rewriteGame(id, (held) => {
      const isOurs = held && 'record' in held && held.record.rules === (blank ?? held.record).rules;
      if (isOurs) return amended(held.record, amendment, timestamp());
      if (held || !blank) throw new Error('The game is gone, or damaged');
      return amendment(blank);
    });
  });

/** Which of the two has the people who really played. */
export type Witness = 'game' | 'plan';

/** Corrects each game by the plan, or the plan by the game. `answers` go by the games' ids. */
export async function settleMismatches(
  id: string,
  mismatches: readonly Mismatch[],
  answers: ReadonlyMap<string, Witness>
): Promise<void> {
  const where = (right: Witness): Mismatch[] =>
    mismatches.filter(({ fixture }) => answers.get(fixture.id) === right);
  for (const { fixture, seats } of where('plan'))
    await amendGame(
      fixture.id,
      crediting(new Map(seats.map(({ seat, planned }) => [seat, planned])))
    );
  const played = new Map(
    where('game').map(({ fixture, players }) => [fixture.id, players.map((each) => each.id)])
  );
  const people = where('game').flatMap(({ players }) => players);
  if (played.size > 0)
    await changeTournament(id, (now, games) => followingGames(played, people, games)(now));
}

import type { Contents } from './files/file';
import type { Kinship } from '../record/versions/lineage';
import { rewriteTournament, storedTournaments } from '../storage/tournaments';
import { readTournamentFile, withEveryGamePlanned, writeTournamentFile } from '../tournament/file';
import { merged, relationOf } from '../tournament/merge';
import { readStored, readTournament, type Flaw } from '../tournament/reader';
import type { Scoreboard } from '../tournament/scoreboard';
import type { Tournament } from '../tournament/tournament';
import { jsonFile, saveFile } from './export';

/** The file goes to other judges, so unfinished games, whose cards are secret, are left out. */
export function exportTournament({ tournament, games }: Scoreboard): Promise<void> {
  const finished = [...games].flatMap(([id, game]) =>
    game.state === 'finished' ? [[id, game.record] as const] : []
  );
  return saveFile(jsonFile('mafia-tournament', writeTournamentFile(tournament, new Map(finished))));
}

/** A tournament in a file, and how it compares with this device's copy. */
export interface IncomingTournament {
  readonly theirs: Tournament;
  readonly ours: Tournament | undefined;
  readonly relation: Kinship | 'new';
}

export interface TournamentsPreview {
  readonly tournaments: readonly IncomingTournament[];
  /** A backup's tournaments that can't be read. */
  readonly flaws: readonly Flaw[];
  /** The file's games. A tournament file's have the ids of their fixtures. */
  readonly games: readonly unknown[];
}

function tournamentsIn(
  contents: Contents
): { read: (Tournament | Flaw)[]; games: readonly unknown[] } | Flaw {
  if (contents.tournament === undefined) {
    const listed: unknown[] = Array.isArray(contents.tournaments) ? contents.tournaments : [];
    const read = listed
      .map(readTournament)
      .map((each) => ('fault' in each ? each : each.tournament));
    return { read, games: contents.games };
  }
  const file = readTournamentFile(contents);
  if ('fault' in file) return file;
  return {
    read: [withEveryGamePlanned(file)],
    games: file.games.flat().map(({ record }) => record)
  };
}

/** Finds what importing a file's tournaments would do. It rejects if the store can't be read. */
export async function previewTournaments(contents: Contents): Promise<TournamentsPreview | Flaw> {
  const found = tournamentsIn(contents);
  if ('fault' in found) return found;
  const stored = await storedTournaments();
  const [tournaments, flaws]: [IncomingTournament[], Flaw[]] = [[], []];
  for (const theirs of found.read) {
    if (!('stages' in theirs)) flaws.push(theirs);
    else {
      const ours = readStored(stored.get(theirs.id));
      tournaments.push({ theirs, ours, relation: relationOf(ours, theirs) });
    }
  }
  return { tournaments, flaws, games: found.games };
}

/** Call this after the file's games are imported, so that each of them keeps its fixture. */
export async function importTournaments(
  arrivals: readonly IncomingTournament[],
  replacing: ReadonlySet<IncomingTournament>
): Promise<void> {
  for (const arrival of arrivals) {
    const { theirs } = arrival;
    await rewriteTournament(theirs.id, (stored, games) =>
      merged(readStored(stored), theirs, replacing.has(arrival), games)
    );
  }
}

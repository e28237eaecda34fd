import { attendanceIn, readTournamentFile, scoreFile } from '../lib/tournament/file';
import { flawText, roundText } from '../lib/tournament/flaws';
import { misspeltFields } from '../lib/tournament/misspelt';
import type { Flaw } from '../lib/tournament/reader';
import { inEnglish, open } from './open';

/** One mistake may be in every game of a file, and the error is one line. */
const MOST_FLAWS = 10;

/** Prints one line a stage, or else one error, and gives the exit status. */
export function scoreTournament(path: string): number {
  function refuse(...flaws: Flaw[]): number {
    const reasons = flaws.map((flaw) => flawText(flaw, inEnglish)).join(' ');
    console.log(JSON.stringify({ error: { message: `${path}: ${reasons}` } }));
    return 1;
  }

  const opened = open(path);
  if ('fault' in opened) return refuse(opened);
  const file = readTournamentFile(opened.contents);
  if ('fault' in file) return refuse(file);
  const misspelt = misspeltFields(opened.contents);
  if (misspelt.length > 0) return refuse(...misspelt.slice(0, MOST_FLAWS));
  const results = scoreFile(file);
  if ('fault' in results) return refuse(results);
  for (const [index, result] of results.entries()) {
    const standings = result.standings.map(
      ({ place, name, games, wins, extra, stagePoints, total, standIn, droppedOut }) => ({
        place,
        name,
        games,
        wins,
        extra,
        ...stagePoints,
        total,
        ...(standIn && { standIn }),
        ...(droppedOut && { droppedOut })
      })
    );
    console.log(JSON.stringify({ stage: file.tournament.stages[index]?.name, standings }));
  }
  for (const round of attendanceIn(file).faultyRounds)
    console.error(`${path}: ${roundText(file.tournament, round, inEnglish)}`);
  return 0;
}

import { readTournamentFile, scoreFile } from '../lib/tournament/file';
import { flawText } from '../lib/tournament/flaws';
import type { Flaw } from '../lib/tournament/reader';
import { inEnglish, open } from './open';

/** Prints one line a stage, or else one error, and gives the exit status. */
export function scoreTournament(path: string): number {
  function refuse(flaw: Flaw): number {
    console.log(JSON.stringify({ error: { message: `${path}: ${flawText(flaw, inEnglish)}` } }));
    return 1;
  }

  const opened = open(path);
  const file = 'fault' in opened ? opened : readTournamentFile(opened.contents);
  if ('fault' in file) return refuse(file);
  const results = scoreFile(file);
  if ('fault' in results) return refuse(results);
  for (const [index, result] of results.entries()) {
    const standings = result.standings.map(
      ({ place, name, games, wins, extra, stagePoints, total }) => ({
        place,
        name,
        games,
        wins,
        extra,
        ...stagePoints,
        total
      })
    );
    console.log(JSON.stringify({ stage: file.tournament.stages[index]?.name, standings }));
  }
  return 0;
}

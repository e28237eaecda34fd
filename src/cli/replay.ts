import { standingOf, type Rejection } from '../lib/record/standing';
import { inEnglish, open } from './open';

/** Prints one line a record, and gives the exit status. */
export function replayFiles(files: readonly string[]): number {
  let status = 0;
  function reject({ move, fault }: Rejection, prefix = ''): void {
    status = 1;
    console.log(
      JSON.stringify({
        error: { move, message: prefix + inEnglish(fault) }
      })
    );
  }

  for (const file of files) {
    const opened = open(file);
    if ('fault' in opened) reject({ move: null, fault: opened.fault }, `${file}: `);
    for (const game of 'contents' in opened ? opened.contents.games : []) {
      const replayed = standingOf(game);
      if ('error' in replayed) reject(replayed.error);
      else console.log(JSON.stringify(replayed.standing));
    }
  }
  return status;
}

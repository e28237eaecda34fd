import { readFileSync, statSync } from 'node:fs';
import english from 'virtual:messages/en';
import { format } from '../lib/messages/format';
import { readFile, sizeFault } from '../lib/record/file';
import { standingOf, type Rejection } from '../lib/record/standing';
import { fault } from '../lib/engine/faults';

function read(path: string): ReturnType<typeof readFile> {
  try {
    const tooBig = sizeFault(statSync(path).size);
    return tooBig ? { fault: tooBig } : readFile(readFileSync(path));
  } catch (error) {
    return { fault: fault('unreadable', { reason: error instanceof Error ? error.message : '' }) };
  }
}

/** Prints one line a record, and gives the exit status. */
export function replayFiles(files: readonly string[]): number {
  let status = 0;
  function reject({ move, fault: { says, values } }: Rejection, prefix = ''): void {
    status = 1;
    console.log(
      JSON.stringify({
        error: { move, message: prefix + format(english[says] ?? '', values, 'en') }
      })
    );
  }

  for (const file of files) {
    const opened = read(file);
    if ('fault' in opened) reject({ move: null, fault: opened.fault }, `${file}: `);
    for (const game of 'contents' in opened ? opened.contents.games : []) {
      const replayed = standingOf(game);
      if ('error' in replayed) reject(replayed.error);
      else console.log(JSON.stringify(replayed.standing));
    }
  }
  return status;
}

import { readFile } from '../lib/transfer/files/file';
import { standingOf, type Rejection } from '../lib/record/standing';
import { inEnglish, open } from './open';
import { inThread, sharesOf, type Share } from './threads';

interface Line {
  readonly text: string;
  readonly failed: boolean;
}

type Job = Share & { readonly bytes: Uint8Array };

function rejected({ move, fault }: Rejection, prefix = ''): Line {
  const message = prefix + inEnglish(fault);
  return { text: JSON.stringify({ error: { move, message } }), failed: true };
}

function* linesOf(games: readonly unknown[], { from, to }: Share): Generator<Line> {
  for (let index = from; index < to; index++) {
    const replayed = standingOf(games[index]);
    yield 'error' in replayed
      ? rejected(replayed.error)
      : { text: JSON.stringify(replayed.standing), failed: false };
  }
}

/** Runs in a worker thread, after the main thread has checked that the file is readable. */
export function replayShare(job: Job): Line[] {
  const opened = readFile(job.bytes);
  return 'contents' in opened ? [...linesOf(opened.contents.games, job)] : [];
}

/** Prints one line a record, in their order, and gives the exit status. */
export async function replayFiles(files: readonly string[]): Promise<number> {
  let status = 0;
  function print(lines: Iterable<Line>): void {
    for (const { text, failed } of lines) {
      console.log(text);
      if (failed) status = 1;
    }
  }

  for (const file of files) {
    const opened = open(file);
    if ('fault' in opened) {
      print([rejected({ move: null, fault: opened.fault }, `${file}: `)]);
      continue;
    }
    const [bytes, games] = [opened.bytes, opened.contents.games];
    const [mine, ...others] = sharesOf(games.length);
    const theirs = Promise.all(
      others.map((share) => inThread<Line[]>({ ...share, bytes } satisfies Job))
    );
    if (mine) print(linesOf(games, mine));
    print((await theirs).flat());
  }
  return status;
}

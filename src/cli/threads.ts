// Stepping a chart is nearly all of a replay's cost, and games are independent, so a long file is shared out.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/** Fewer games than this would not repay starting a thread. */
const LEAST_EACH = 250;
/** Each thread holds its own copy of the file in memory. */
const MOST_THREADS = 4;

/** The range of a file's games that one thread replays. */
export interface Share {
  readonly from: number;
  readonly to: number;
}

export function sharesOf(games: number, cores = availableParallelism()): Share[] {
  const threads = Math.max(1, Math.min(cores, MOST_THREADS, Math.floor(games / LEAST_EACH)));
  const edge = (index: number): number => Math.round((games * index) / threads);
  return Array.from({ length: threads }, (_, index) => ({
    from: edge(index),
    to: edge(index + 1)
  }));
}

/** Runs this program again in a thread, which finds the job as its `workerData`, and gives its one message. */
export const inThread = <Answer>(job: object): Promise<Answer> =>
  new Promise((resolve, reject) => {
    new Worker(new URL(import.meta.url), { workerData: job })
      .once('message', resolve)
      .once('error', reject);
  });

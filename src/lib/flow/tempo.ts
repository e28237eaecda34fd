export type Pace = 'relaxed' | 'usual' | 'brisk';

/** How a pace changes the usual times, all in seconds. */
interface Tempo {
  /** The longest that a timed turn waits for its choice. */
  readonly turn: (usual: number) => number;
  /** The time for falling asleep, sitting back, or a meeting. */
  readonly pause: (usual: number) => number;
  /** The time for reading an answer, once the choosing is over. */
  readonly lastLook: number;
}

const times =
  (factor: number) =>
  (usual: number): number =>
    Math.round(usual * factor);

export const TEMPO: Readonly<Record<Pace, Tempo>> = {
  relaxed: { turn: times(1.5), pause: times(1.5), lastLook: 5 },
  usual: { turn: times(1), pause: times(1), lastLook: 3 },
  // At the other paces, most answers are read in what is left of the turn. Here there is only the last look.
  brisk: { turn: times(1), pause: times(0.7), lastLook: 4 }
};

// Four short sounds. They play under the words, so they are soft, and none is like the chime that wakes the table.
import { atLoudness, render, sine } from './synth';

const SECONDS = 2.2;
const LOUDNESS = 0.05;

interface Instrument {
  /** Each partial is a multiple of the note's pitch, with its strength. */
  readonly partials: readonly (readonly [ratio: number, strength: number])[];
  readonly attack: number;
  readonly decay: number;
}

const harmonics = (...strengths: number[]): Instrument['partials'] =>
  strengths.map((strength, index) => [index + 1, strength]);

const HORN: Instrument = { partials: harmonics(1, 0.6, 0.3), attack: 0.15, decay: 0.6 };
const HARP: Instrument = { partials: harmonics(1, 0.3), attack: 0.01, decay: 0.45 };
const TRUMPET: Instrument = { partials: harmonics(1, 0.7, 0.4), attack: 0.03, decay: 0.4 };
/** A church bell has a minor third in it. */
const BELL: Instrument = {
  partials: [
    [0.5, 0.5],
    [1, 1],
    [1.19, 0.7],
    [1.5, 0.3],
    [2, 0.8],
    [2.67, 0.3],
    [4.07, 0.15]
  ],
  attack: 0.004,
  decay: 0.7
};

type Note = readonly [pitch: number, start: number];

const tune =
  ({ partials, attack, decay }: Instrument, ...notes: Note[]) =>
  (): Float32Array => {
    const samples = render(SECONDS, (time) => {
      let sum = 0;
      for (const [pitch, start] of notes) {
        const since = time - start;
        if (since < 0) continue;
        const level = Math.min(1, since / attack) * Math.exp(-since / decay);
        for (const [ratio, strength] of partials)
          sum += level * strength * sine(pitch * ratio, since);
      }
      return sum * Math.min(1, (SECONDS - time) / 0.4);
    });
    return atLoudness(samples, LOUDNESS);
  };

export const STINGS = {
  dusk: tune(HORN, [294, 0], [220, 0.55]),
  dawn: tune(HARP, [392, 0], [494, 0.14], [587, 0.28], [784, 0.42]),
  death: tune(BELL, [220, 0]),
  win: tune(TRUMPET, [392, 0], [523, 0.16], [659, 0.32], [784, 0.56], [523, 0.56])
};

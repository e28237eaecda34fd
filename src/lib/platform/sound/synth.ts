// Sounds are made here as plain samples, so there is no file that could be missing.

/** Samples a second. */
export const RATE = 22_050;

/** A sound as a function of time in seconds. It is asked for each sample in order, so it may keep state. */
export type Wave = (time: number) => number;

export const sine = (frequency: number, time: number): number =>
  Math.sin(2 * Math.PI * frequency * time);

export const noise = (): number => Math.random() * 2 - 1;

/** A low-pass filter whose cut-off may move. It rings more as `damping` falls towards 0. */
export function lowPass(damping = 1.4): (sample: number, cutOff: number) => number {
  let [low, band] = [0, 0];
  return (sample, cutOff) => {
    const step = (2 * Math.PI * cutOff) / RATE;
    low += step * band;
    band += step * (sample - low - damping * band);
    return low;
  };
}

export function render(seconds: number, wave: Wave): Float32Array {
  const samples = new Float32Array(Math.round(seconds * RATE));
  for (let at = 0; at < samples.length; at++) samples[at] = wave(at / RATE);
  return samples;
}

/** The root mean square, which is near enough to how loud it sounds. */
export const loudnessOf = (samples: Float32Array): number =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** Brings samples to a loudness, or as near as they go without clipping. */
export function atLoudness(samples: Float32Array, loudness: number): Float32Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(loudness / loudnessOf(samples), 0.95 / peak);
  return samples.map((sample) => sample * gain);
}

/** Fades the last `overlap` samples into the first, so that the rest repeats without a click. */
export function looped(samples: Float32Array, overlap: number): Float32Array {
  const loop = samples.slice(0, samples.length - overlap);
  for (let at = 0; at < overlap; at++) {
    const angle = (Math.PI / 2) * (at / overlap);
    loop[at] =
      (samples[at] ?? 0) * Math.sin(angle) + (samples[loop.length + at] ?? 0) * Math.cos(angle);
  }
  return loop;
}

// The night's sounds. Each has a bed of noise with no gaps in it, since its job is to cover a rustle.
import { atLoudness, looped, lowPass, noise, RATE, render, sine, type Wave } from './synth';

/** A loop's length in seconds. Every swell or pulse repeats a whole number of times within it. */
const LOOP = 8;
const LOUDNESS = 0.04;

const swell = (times: number, time: number): number => sine(times / LOOP, time);

function rain(): Wave {
  const wind = lowPass(0.6);
  return (time) => wind(noise(), 1100 + 500 * swell(1, time)) + 0.05 * noise();
}

function crickets(): Wave {
  const breeze = lowPass();
  const cricket = (pitch: number, chirps: number, time: number): number => {
    const since = time % (LOOP / chirps);
    // Four strokes of the wing to a chirp.
    return since < 4 / 30 ? sine(15, since) ** 2 * sine(pitch, time) : 0;
  };
  return (time) =>
    breeze(noise(), 900 + 200 * swell(1, time)) +
    0.3 * cricket(4300, 17, time) +
    0.2 * cricket(3900, 13, time + 0.2) +
    0.12 * cricket(4700, 22, time + 0.1);
}

function fire(): Wave {
  const roar = lowPass();
  let crackle = 0;
  return (time) => {
    crackle = Math.random() < 14 / RATE ? 0.2 + 1.3 * Math.random() ** 3 : crackle * 0.99;
    return (
      roar(noise(), 550 + 120 * swell(3, time) + 80 * swell(7, time)) + (0.03 + crackle) * noise()
    );
  };
}

/** D minor, each note beating against a twin. It is pitched for a tablet's small speaker. */
function drone(): Wave {
  const air = lowPass();
  const chord = [147, 220, 294, 349, 440];
  return (time) =>
    chord.reduce(
      (sum, pitch, index) =>
        sum + 0.09 * (sine(pitch, time) + 0.6 * sine(pitch + (index + 1) / LOOP, time)),
      air(noise(), 1000)
    );
}

const loopOf = (wave: () => Wave) => (): Float32Array =>
  atLoudness(looped(render(LOOP + 0.25, wave()), Math.round(RATE / 4)), LOUDNESS);

export const NIGHTS = {
  rain: loopOf(rain),
  crickets: loopOf(crickets),
  fire: loopOf(fire),
  drone: loopOf(drone)
};

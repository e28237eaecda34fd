import { abandonContext, audioContext } from './audioContext';
import { RATE } from './synth';
import { synthesise } from './synthesise';
import type { STINGS } from './synthStings';
import { TooSlow, wait, within } from '../time';

export function output(context: AudioContext, volume: number): GainNode {
  const gain = new GainNode(context, { gain: volume });
  gain.connect(context.destination);
  return gain;
}

/** Waits for audio work, and abandons the context as frozen if the work takes too long. */
async function expectOf<T>(context: AudioContext, patience: number, work: Promise<T>): Promise<T> {
  try {
    return await within(patience, work);
  } catch (error) {
    if (error instanceof TooSlow) abandonContext(context);
    throw error;
  }
}

/** Plays a sound file to its end. It rejects if the file can't be decoded, or the sound never ends. */
export async function playSound(
  bytes: ArrayBuffer,
  volume: number,
  signal: AbortSignal
): Promise<void> {
  const buffer = await within(10_000, audioContext().decodeAudioData(bytes));
  const context = audioContext();
  if (context.state !== 'running') await expectOf(context, 3000, context.resume());
  if (signal.aborted) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  const gain = output(context, volume);
  const listening = new AbortController();
  source.connect(gain);
  try {
    // A frozen context never says that a stopped sound has ended, and nor does one that was replaced.
    const ended = new Promise<unknown>((resolve) => {
      const options = { signal: listening.signal };
      source.onended = resolve;
      signal.addEventListener('abort', resolve, options);
      context.addEventListener(
        'statechange',
        () => context.state === 'closed' && resolve(null),
        options
      );
    });
    source.start();
    await expectOf(context, buffer.duration * 1000 + 5000, ended);
  } finally {
    listening.abort();
    source.stop();
    gain.disconnect();
  }
}

/** Whether the clock that sounds are played by is moving. */
export async function isPlaying(): Promise<boolean> {
  const context = audioContext();
  const before = context.currentTime;
  await wait(1500);
  if (context.currentTime > before) return true;
  abandonContext(context);
  return false;
}

/** Up to three falling bells. They are made here, so there is no file that could be missing. */
export function chime(volume: number, bells = 3): void {
  try {
    const context = audioContext();
    context.resume().catch(() => {});
    for (const [index, frequency] of [1047, 784, 523].slice(0, bells).entries()) {
      const start = context.currentTime + index * 0.35;
      const bell = new OscillatorNode(context, { frequency, type: 'triangle' });
      const gain = output(context, 0);
      gain.gain.setValueAtTime(volume * 0.5, start);
      gain.gain.setTargetAtTime(0, start, 0.4);
      bell.connect(gain);
      bell.onended = () => gain.disconnect();
      bell.start(start);
      bell.stop(start + 2.5);
    }
  } catch {
    // The screen shows the same news, so a failed chime loses nothing.
  }
}

export function bufferOf(context: AudioContext, samples: Float32Array, rate: number): AudioBuffer {
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/** A sting is a short sound for dusk, dawn, a death or the win. One starts this many seconds after another. */
const STING_GAP = 1.6;

export async function playStings(
  stings: readonly (keyof typeof STINGS)[],
  volume: number
): Promise<void> {
  try {
    const sounds = await Promise.all(stings.map(synthesise));
    const context = audioContext();
    // A suspended context would play the stings whenever it next ran, long after their moment.
    if (context.state !== 'running') await within(500, context.resume());
    for (const [index, samples] of sounds.entries()) {
      const source = new AudioBufferSourceNode(context, {
        buffer: bufferOf(context, samples, RATE)
      });
      const gain = output(context, volume);
      source.connect(gain);
      source.onended = () => gain.disconnect();
      source.start(context.currentTime + index * STING_GAP);
    }
  } catch {
    // The words tell the same news, so a failed sting loses nothing.
  }
}

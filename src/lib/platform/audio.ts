import { audioContext } from './audioContext';
import { within } from './time';

function output(volume: number): GainNode {
  const context = audioContext();
  const gain = new GainNode(context, { gain: volume });
  gain.connect(context.destination);
  return gain;
}

/** Plays a sound file to its end. It rejects if the file can't be decoded, or the sound never ends. */
export async function playSound(
  bytes: ArrayBuffer,
  volume: number,
  signal: AbortSignal
): Promise<void> {
  const context = audioContext();
  if (context.state !== 'running') await within(3000, context.resume());
  const buffer = await within(10_000, context.decodeAudioData(bytes));
  if (signal.aborted) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  const gain = output(volume);
  const stop = (): void => source.stop();
  source.connect(gain);
  signal.addEventListener('abort', stop);
  try {
    const ended = new Promise((resolve) => (source.onended = resolve));
    source.start();
    await within(buffer.duration * 1000 + 5000, ended);
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
    gain.disconnect();
  }
}

/** Three falling bells. They are made here, so there is no file that could be missing. */
export function chime(volume: number): void {
  try {
    const context = audioContext();
    for (const [index, frequency] of [1047, 784, 523].entries()) {
      const start = context.currentTime + index * 0.35;
      const bell = new OscillatorNode(context, { frequency, type: 'triangle' });
      const gain = output(0);
      gain.gain.setValueAtTime(volume * 0.5, start);
      gain.gain.setTargetAtTime(0, start, 0.4);
      bell.connect(gain);
      bell.onended = () => gain.disconnect();
      bell.start(start);
      bell.stop(start + 2.5);
    }
  } catch {
    // The screen says the same.
  }
}

/** Wind and rain, to cover the rustle of whoever moves. Gives the function that stops it. */
export function startAmbience(volume: number): () => void {
  try {
    const context = audioContext();
    const buffer = context.createBuffer(1, context.sampleRate * 4, context.sampleRate);
    buffer
      .getChannelData(0)
      .forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
    const wind = new BiquadFilterNode(context, { type: 'lowpass', frequency: 1100, Q: 2 });
    const gusts = new OscillatorNode(context, { frequency: 0.13 });
    const gain = output(0);
    gusts.connect(new GainNode(context, { gain: 500 })).connect(wind.frequency);
    noise.connect(wind).connect(gain);
    gain.gain.setTargetAtTime(volume * 0.16, context.currentTime, 1);
    noise.start();
    gusts.start();
    noise.onended = () => gain.disconnect();
    return () => {
      gain.gain.setTargetAtTime(0, context.currentTime, 0.2);
      noise.stop(context.currentTime + 1);
      gusts.stop(context.currentTime + 1);
    };
  } catch {
    return () => {};
  }
}

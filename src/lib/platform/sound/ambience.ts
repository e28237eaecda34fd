import { bufferOf, output } from './audio';
import { audioContext } from './audioContext';
import { holdSession } from './audioSession';

export interface Loop {
  readonly samples: Float32Array;
  readonly rate: number;
  /** The share of its volume that it keeps while the voice speaks. */
  readonly underVoice: number;
}

let isLowered = false;
const playing = new Set<() => void>();

export function lowerAmbience(lowered: boolean): void {
  isLowered = lowered;
  for (const adjust of playing) adjust();
}

/** Repeats a sound, to cover the rustle of whoever moves. Gives the function that stops it. */
export function startAmbience({ samples, rate, underVoice }: Loop, volume: number): () => void {
  try {
    const context = audioContext();
    const buffer = bufferOf(context, samples, rate);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const gain = output(context, 0);
    // The volume falls fast, so that no word is lost, and rises slowly, so that it stays low between lines.
    const adjust = (): void =>
      void gain.gain.setTargetAtTime(
        isLowered ? volume * underVoice : volume,
        context.currentTime,
        isLowered ? 0.08 : 0.5
      );
    source.connect(gain);
    source.onended = () => gain.disconnect();
    adjust();
    source.start();
    playing.add(adjust);
    const letGo = holdSession('playback');
    return () => {
      if (!playing.delete(adjust)) return;
      letGo();
      gain.gain.setTargetAtTime(0, context.currentTime, 0.2);
      source.stop(context.currentTime + 1);
    };
  } catch {
    return () => {};
  }
}

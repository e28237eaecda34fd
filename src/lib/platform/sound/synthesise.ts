import { SOUNDS, type Sound } from './synthSounds';

function inWorker(sound: Sound): Promise<Float32Array> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./synth.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<Float32Array>) => {
      worker.terminate();
      resolve(data);
    };
    worker.postMessage(sound);
  });
}

const made: Partial<Record<Sound, Promise<Float32Array>>> = {};

/** A sound's samples. Making them would hold up the tap that asks, so a worker does it where it can. */
export const synthesise = (sound: Sound): Promise<Float32Array> =>
  (made[sound] ??= inWorker(sound).catch(SOUNDS[sound]));

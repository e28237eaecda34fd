// A music file is decoded once, when it is chosen. What is kept is plain samples, so that no night
// waits for a decoder or is failed by one, and every piece plays equally loud.
import { atLoudness, looped, loudnessOf } from './synth';
import { within } from '../time';

/**
 * Only the first `minutes` of a file are kept. A minute takes 20 MB to decode, so a file longer
 * than `mostMinutes` is cut before decoding.
 */
export const MUSIC = { megabytes: 15, minutes: 5, mostMinutes: 8, rate: 32_000 };
/** 32 kbit/s, the least that music is saved at. */
const LEAST_BYTES_A_MINUTE = 240_000;
/** Stored music is loud enough to use the range of its 16 bits. */
const LOUDNESS = 0.15;
const SILENCE = 0.0005;
const FULL_SCALE = 2 ** 15 - 1;

export interface Music {
  readonly name: string;
  /** One channel, at `MUSIC.rate`. */
  readonly samples: Int16Array;
}

export type MusicFault = 'tooLarge' | 'tooLong' | 'unplayable' | 'silent';

/** The first minutes in one channel, without the silence at either end. */
function mixDown(buffer: AudioBuffer): Float32Array {
  const mixed = new Float32Array(Math.min(buffer.length, MUSIC.minutes * 60 * MUSIC.rate));
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < mixed.length; at++) mixed[at] = (mixed[at] ?? 0) + (samples[at] ?? 0);
  }
  const isHeard = (sample: number): boolean => Math.abs(sample) > SILENCE;
  let end = mixed.length;
  while (end > 0 && !isHeard(mixed[end - 1] ?? 0)) end--;
  return mixed.subarray(Math.max(0, mixed.findIndex(isHeard)), end);
}

/** The length that a file gives for itself, if it gives one. Reading it decodes nothing. */
async function minutesOf(file: File): Promise<number | undefined> {
  const player = new Audio(URL.createObjectURL(file));
  const answered = new Promise((resolve) => (player.onloadedmetadata = player.onerror = resolve));
  player.preload = 'metadata';
  player.load();
  await within(10_000, answered).catch(() => {});
  URL.revokeObjectURL(player.src);
  return Number.isFinite(player.duration) ? player.duration / 60 : undefined;
}

export async function readMusic(file: File): Promise<Music | MusicFault> {
  if (file.size > MUSIC.megabytes * 2 ** 20) return 'tooLarge';
  const stated = await minutesOf(file);
  const minutes = stated ?? file.size / LEAST_BYTES_A_MINUTE;
  const isLong = minutes > MUSIC.mostMinutes;
  // Most kinds of file still play with their end cut off.
  const part = isLong ? file.slice(0, Math.ceil((file.size * MUSIC.minutes) / minutes)) : file;
  let mixed: Float32Array;
  try {
    const decoder = new OfflineAudioContext(1, 1, MUSIC.rate);
    mixed = mixDown(await within(60_000, decoder.decodeAudioData(await part.arrayBuffer())));
  } catch {
    return isLong && stated ? 'tooLong' : 'unplayable';
  }
  if (mixed.length < MUSIC.rate || loudnessOf(mixed) < SILENCE) return 'silent';
  const loop = atLoudness(looped(mixed, MUSIC.rate / 4), LOUDNESS);
  return { name: file.name, samples: new Int16Array(loop.map((sample) => sample * FULL_SCALE)) };
}

export function unpack(samples: Int16Array): Float32Array {
  const unpacked = new Float32Array(samples.length);
  for (let at = 0; at < samples.length; at++)
    unpacked[at] = (0.5 * (samples[at] ?? 0)) / FULL_SCALE;
  return unpacked;
}

// A take is one recorded line. Browsers record in formats that others can't always decode, so a take is kept as WAV.
import toWav from 'audiobuffer-to-wav';
import { atLoudness, loudnessOf } from './synth';
import { within } from '../time';

const RATE = 22_050;
/** Loudness is measured over a moment at a time, which is this many samples. */
const MOMENT = RATE / 50;
const moments = (seconds: number): number => Math.round((seconds * RATE) / MOMENT);

/** In seconds. A click or a knock is over sooner than the shortest word. */
const LEAST = { duration: 0.3, speech: 0.12 };
export const LONGEST_SECONDS = 30;
/** Sounds that are closer than this many seconds belong together, as a word and its last consonant do. */
const JOINED = 0.3;
/** This many seconds are kept on each side of the words, for their soft beginnings and endings. */
const MARGIN = 0.15;
/** Above a quiet room's hiss, and below a soft voice. */
const AUDIBLE = 0.01;
/** Whatever is softer than this share of the voice is the room's noise. */
const NOISE = 0.1;
/** The app's clips are this loud, so that a night in both voices needs one volume. */
const LOUDNESS = 0.09;

export type RecordingFault = 'tooShort' | 'tooLong' | 'silent' | 'unplayable';

interface Take {
  readonly samples: Float32Array;
  /** The loudness of each moment. */
  readonly levels: Float32Array;
}

async function decode(bytes: ArrayBuffer): Promise<Take | RecordingFault> {
  if (bytes.byteLength === 0) return 'tooShort';
  let sound: AudioBuffer;
  try {
    // Decoding empties the buffer, so the decoder gets a copy.
    const decoding = new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes.slice(0));
    sound = await within(10_000, decoding);
  } catch {
    return 'unplayable';
  }
  if (sound.duration < LEAST.duration) return 'tooShort';
  const samples = Array.from({ length: sound.numberOfChannels }, (_, channel) =>
    sound.getChannelData(channel)
  ).reduce((loudest, each) => (loudnessOf(each) > loudnessOf(loudest) ? each : loudest));
  const levels = Float32Array.from({ length: Math.ceil(samples.length / MOMENT) }, (_, at) =>
    loudnessOf(samples.subarray(at * MOMENT, (at + 1) * MOMENT))
  );
  const heard = levels.filter((level) => level > AUDIBLE);
  return heard.length < moments(LEAST.speech) ? 'silent' : { samples, levels };
}

/** Says what is wrong with a recording in which no words can be heard. */
export async function faultInRecording(bytes: ArrayBuffer): Promise<RecordingFault | undefined> {
  const take = await decode(bytes);
  return typeof take === 'string' ? take : undefined;
}

/** Lists the moments that hold words. A sound that is brief and stands alone is a tap on the screen. */
function spokenMoments(levels: Float32Array): number[] {
  // A tap can be louder than the voice, but it is over sooner.
  const voiceLevel = levels.slice().sort().at(-moments(LEAST.speech)) ?? 0;
  const sounds: number[][] = [];
  for (const [at, level] of levels.entries()) {
    if (level <= Math.max(AUDIBLE, voiceLevel * NOISE)) continue;
    const sound = sounds.at(-1);
    if (sound && at - (sound.at(-1) ?? 0) <= moments(JOINED)) sound.push(at);
    else sounds.push([at]);
  }
  return sounds.filter(({ length }) => length >= moments(LEAST.speech)).flat();
}

/** Gives a recording as a WAV file, without the silence at either end and as loud as the app's clips. */
export async function tidyRecording(bytes: ArrayBuffer): Promise<ArrayBuffer | RecordingFault> {
  const take = await decode(bytes);
  if (typeof take === 'string') return take;
  const spoken = spokenMoments(take.levels);
  const [first, last] = [spoken[0], spoken.at(-1)];
  if (first === undefined || last === undefined) return 'silent';
  if (last - first > moments(LONGEST_SECONDS)) return 'tooLong';

  const margin = moments(MARGIN) * MOMENT;
  const start = first * MOMENT - margin;
  const length = (last + 1) * MOMENT + margin - start;
  // The margins fade, so that the room's noise does not start and stop with a click.
  const trimmed = Float32Array.from({ length }, (_, at) => {
    const fade = Math.min(1, Math.min(at, length - 1 - at) / (margin / 2));
    return (take.samples[start + at] ?? 0) * fade;
  });
  // Pauses must not count, or a slow speaker would come out louder.
  const ofWords = loudnessOf(Float32Array.from(spoken, (at) => take.levels[at] ?? 0));
  const sound = new AudioBuffer({ length, sampleRate: RATE });
  sound.getChannelData(0).set(atLoudness(trimmed, (LOUDNESS * loudnessOf(trimmed)) / ofWords));
  return toWav(sound);
}

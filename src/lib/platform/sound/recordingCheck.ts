import { loudnessOf } from './synth';
import { within } from '../time';

const RATE = 22_050;
/** In seconds. A click or a knock is over sooner than the shortest word. */
const LEAST = { duration: 0.3, speech: 0.12 };
/** Loudness is measured over this many samples at a time. */
const MOMENT = RATE / 50;
/** Above a quiet room's hiss, and below a soft voice. */
const AUDIBLE = 0.01;

export type RecordingFault = 'tooShort' | 'silent' | 'unplayable';

/** Says what is wrong with a recording in which no words can be heard. */
export async function faultInRecording(bytes: ArrayBuffer): Promise<RecordingFault | undefined> {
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
  const channels = Array.from({ length: sound.numberOfChannels }, (_, channel) =>
    sound.getChannelData(channel)
  );
  let heard = 0;
  for (let at = 0; at < sound.length; at += MOMENT)
    if (channels.some((samples) => loudnessOf(samples.subarray(at, at + MOMENT)) > AUDIBLE))
      heard += MOMENT / RATE;
  return heard < LEAST.speech ? 'silent' : undefined;
}

import { expect, test, vi } from 'vitest';
import { MUSIC, readMusic } from '../../../src/lib/platform/sound/music';
import { withFreshBrowser } from './standIns';

withFreshBrowser();

const BYTES_A_MINUTE = 480_000;
/** At 64 kbit/s. */
const piece = (minutes) => new File([new Uint8Array(minutes * BYTES_A_MINUTE)], 'night');

/** A browser that decodes all that it is given into memory. Gives the minutes of each decoding. */
function decoder(file, { seconds = (file.size / BYTES_A_MINUTE) * 60, needsEnd = false } = {}) {
  const decoded = [];
  vi.stubGlobal(
    'Audio',
    class {
      duration = seconds;
      constructor(src) {
        this.src = src;
      }
      load() {
        this.onloadedmetadata();
      }
    }
  );
  vi.stubGlobal(
    'OfflineAudioContext',
    class {
      async decodeAudioData({ byteLength }) {
        if (needsEnd && byteLength < file.size) throw new DOMException('', 'EncodingError');
        decoded.push(byteLength / BYTES_A_MINUTE);
        const tune = Float32Array.from({ length: 2 * MUSIC.rate }, (_, at) => Math.sin(at));
        return { length: tune.length, numberOfChannels: 1, getChannelData: () => tune };
      }
    }
  );
  return decoded;
}

test.each([
  ['half an hour is decoded only as far as it is kept', 30, {}, 5],
  ['a song is decoded whole, as some kinds must be', 7, { needsEnd: true }, 7],
  ['a file that does not give its length is taken to be long', 30, { seconds: Infinity }, 2.5]
])('%s', async (_, minutes, kind, expected) => {
  const file = piece(minutes);
  const decoded = decoder(file, kind);
  expect(await readMusic(file)).toMatchObject({ name: 'night' });
  expect(decoded).toEqual([expected]);
});

test('a long file that cannot be cut is refused for its length', async () => {
  const file = piece(30);
  const decoded = decoder(file, { needsEnd: true });
  expect([await readMusic(file), decoded]).toEqual(['tooLong', []]);
});

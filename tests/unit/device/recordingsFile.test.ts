import { strToU8, unzipSync, zipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { readRecordings, writeRecordings } from '../../../src/lib/voice/recordingsFile';
import { decodesSamples, samplesOf, take, TAKES, withFreshBrowser } from './standIns';

withFreshBrowser();
beforeEach(() => decodesSamples());

/** These are in the recording browser's own format, as earlier releases kept them. */
const OLD = new Map([
  ['say.dusk', TAKES['a sentence']],
  ['role.custom-a/ü', take([1, 0], [0.5, 0.2])]
]);
const exported = async (takes = OLD) => (await writeRecordings({ language: 'az', takes })).bytes;
const read = (bytes) => readRecordings(new Blob([bytes]));
const secondsIn = ({ takes }) =>
  [...takes].map(([key, wav]) => [key, Number((samplesOf(wav).length / 22_050).toFixed(1))]);
const SECONDS = [
  ['say.dusk', 1.8],
  ['role.custom-a/ü', 0.8]
];

const rezipped = (change) => (bytes) => zipSync(change(unzipSync(bytes)));
const withFile = (name, bytes) => rezipped((files) => ({ ...files, [name]: bytes }));
const withList = (fields) =>
  withFile(
    'recordings.json',
    strToU8(JSON.stringify({ format: 1, language: 'az', recordings: {}, ...fields }))
  );
const wavOf = (bytes) =>
  Buffer.concat([
    Buffer.from('RIFF'.padEnd(44)),
    Buffer.from(Int16Array.from(samplesOf(bytes), (sample) => sample * 2 ** 15).buffer)
  ]);

test('recordings go out as WAV, and are as long after going there and back', async () => {
  const there = await read(await exported());
  const back = await read(await exported(there.takes));
  expect(back.language).toBe('az');
  expect([secondsIn(there), secondsIn(back)]).toEqual([SECONDS, SECONDS]);
});

test('a recording that cannot be heard is counted and left out', async () => {
  const takes = new Map([...OLD, ['say.drum', TAKES['a broken file']]]);
  const { bytes, leftOut } = await writeRecordings({ language: 'az', takes });
  expect([leftOut, secondsIn(await read(bytes))]).toEqual([1, SECONDS]);
});

test.each([
  [
    'unpacked by Safari and zipped again by a Mac',
    rezipped((files) => ({
      voice: files,
      __MACOSX: { voice: { '._say.dusk.wav': strToU8('Mac'), '._recordings.json': strToU8('Mac') } }
    }))
  ],
  [
    'zipped by Windows, with its list saved by Notepad',
    rezipped((files) => {
      files['recordings.json'] = Buffer.concat([Buffer.from('\uFEFF'), files['recordings.json']]);
      return Object.fromEntries(Object.entries(files).map(([name, file]) => [`a\\${name}`, file]));
    })
  ]
])('a file that was %s reads the same', async (_, change) => {
  expect(secondsIn(await read(change(await exported())))).toEqual(SECONDS);
});

function claimingGigabytes(bytes) {
  const file = Buffer.from(bytes);
  file.writeUInt32LE(2 ** 31, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

const DUSK = 'say.dusk.wav';
test.each([
  ['no bytes', () => new Uint8Array(), 'empty'],
  ['no recordings', withList({}), 'empty'],
  ['a backup', () => strToU8('{"format":2,"games":[]}'), 'otherKind'],
  ['another zip', () => zipSync({ 'photo.jpg': strToU8('a photo') }), 'otherKind'],
  ['half a download', (bytes) => bytes.slice(0, bytes.length / 2), 'damaged'],
  ['a garbled list', withFile('recordings.json', strToU8('{"format":')), 'damaged'],
  ['an unknown language', withList({ language: 'constructor' }), 'damaged'],
  ['a later format', withList({ format: 2, recordings: 'anything' }), 'newer'],
  ['gigabytes packed small', claimingGigabytes, 'tooLarge'],
  ['a lost recording', withList({ recordings: { 'say.drum': 'gone.wav' } }), 'missing', 'gone.wav'],
  ['one sound for two lines', withList({ recordings: { a: DUSK, b: DUSK } }), 'missing', DUSK],
  [
    'a sound that is not WAV',
    withFile(DUSK, new Uint8Array(OLD.get('say.dusk'))),
    'unplayable',
    DUSK
  ],
  ['a broken WAV', withFile(DUSK, strToU8('RIFF...')), 'unplayable', DUSK],
  ['a silence', withFile(DUSK, wavOf(TAKES.silence)), 'silent', DUSK],
  ['a speech', withFile(DUSK, wavOf(TAKES['half a minute of talk'])), 'tooLong', DUSK]
])('a file with %s is refused with its cause', async (_, spoil, fault, part = undefined) => {
  expect(await read(spoil(await exported()))).toEqual({ fault, part });
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BACKED_UP, NOT_THE_USERS } from '../../helpers/kept';

/** Each way to keep something on the device. The group is the name that it is kept under. */
const WRITES = [
  ['store', /createObjectStore\(\s*(?!KEY_VALUE)('[^']+'|\w+)/g],
  ['shelf', /new StoredList(?:<\w+>)?\(\s*('[^']+'|\w+)/g],
  ['shelf', /(?:KEY_VALUE\)|shelf|keyValue)\s*\.put\([^,]+,\s*(?!this)('[^']+'|\w+)/g],
  ['web', /(?:deviceStorage\.(?:set|trySet)|localStorage\.setItem)\(\s*('[^']+'|\w+)/g]
];

test('every place that the source writes to is backed up, or holds nothing that the user made', () => {
  const places = readdirSync('src', { recursive: true, encoding: 'utf8' })
    // An import writes only what a backup has read.
    .filter((path) => /\.(ts|svelte)$/.test(path) && !/^lib.transfer/.test(path))
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .flatMap((source) => {
      function valueOf(name) {
        const given = source.match(`const ${name} = ('[^']+'|\\w+)`)?.[1];
        return given ? valueOf(given) : name;
      }
      return WRITES.flatMap(([kind, write]) =>
        [...source.matchAll(write)].map(([, name]) => `${kind} ${valueOf(name)}`)
      );
    });
  expect(new Set(places)).toEqual(new Set(Object.keys({ ...BACKED_UP, ...NOT_THE_USERS })));
});

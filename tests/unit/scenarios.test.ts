import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { standingOf } from '../../src/lib/record/standing';

const folder = new URL('../scenarios/', import.meta.url);

describe.each(readdirSync(folder))('%s', (file) => {
  for (const scenario of JSON.parse(readFileSync(new URL(file, folder), 'utf8'))) {
    test(scenario.title, () => {
      const replayed = standingOf(scenario);
      const printed =
        'error' in replayed ? { error: { move: replayed.error.move } } : replayed.standing;
      const asked = Object.keys(scenario.expect).map((field) => [field, printed[field]]);
      expect(Object.fromEntries(asked), JSON.stringify(replayed)).toEqual(scenario.expect);
    });
  }
});

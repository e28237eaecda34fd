import { expect, test } from 'vitest';
import { randomSetup } from '../../scripts/simulate/random';
import { seeded } from '../../src/lib/engine/chance';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { monkey } from '../unit/table/monkey';

test.each([
  ['classic', ['overrule', 'marker']],
  ['sport', ['slip', 'marker']]
])('a monkey that hosts %s breaks nothing with %s', async (rules, cases) => {
  const reached = {};
  for (let game = 1; game <= 12; game++) {
    // The monkey has a host on these seeds.
    const seed = game * 2 * RULE_SETS.length;
    await monkey(seed, 400, reached, undefined, randomSetup(rules, 10, seeded(seed)));
  }
  expect(cases.filter((each) => !reached[each])).toEqual([]);
});

import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { seeds } from '../../helpers/seeds';
import { traitsSetup } from '../../helpers/traits';
import { monkey } from '../table/monkey';

test('a monkey breaks nothing at a table with a recruiter, a reviver and a vest', async () => {
  const reached = {};
  for (let seed = 1; seed <= seeds(2, 40); seed++)
    await monkey(seed, 400, reached, undefined, traitsSetup(8, seeded(seed)));
  const cases = ['step openingDay', 'step recruits', 'a pick among the dead'];
  expect(cases.filter((each) => !reached[each])).toEqual([]);
});

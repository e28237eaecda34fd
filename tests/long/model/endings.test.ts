import { expect, test } from 'vitest';
import { targetsOf } from '../../../src/lib/engine/moves';
import { classicDeals, classicKey } from './classicTables';
import { endgameKey, endgameStarts } from './endgames';
import { events, isConduct, search } from './search';

/** The largest search takes about a minute. This limit catches a hang; it measures nothing. */
const HANG = 900_000;

test.for([4, 5])(
  'from every position of Classic with %i players, some play ends the game',
  async (players, { annotate }) => {
    const { positions, stuck } = search(classicDeals(players), classicKey);
    await annotate(`${positions} positions`);
    expect(stuck).toEqual([]);
  }
);

test(
  'from every Azerbaijani endgame with five or fewer alive, some play ends the game',
  async ({ annotate }) => {
    const { positions, stuck } = search(endgameStarts(), endgameKey);
    await annotate(`${positions} positions`);
    expect(stuck).toEqual([]);
  },
  HANG
);

test('the search names the positions with no way out, at a table that will never kill', () => {
  const harmless = (snapshot) =>
    events(snapshot).filter((event) => isConduct(event) || targetsOf(event).length === 0);
  const { stuck } = search(classicDeals(4).slice(0, 1), classicKey, harmless);
  expect(stuck).toContainEqual(expect.stringContaining('{"classic":{"day":"discussion"}}'));
});

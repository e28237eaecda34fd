import { afterEach, expect, test } from 'vitest';
import { countsWarnings } from '../../src/lib/flow/conduct';
import { timerAt } from '../../src/lib/flow/timer';
import { findRules } from '../../src/lib/machines/game/ruleSets';
import { readRecord } from '../../src/lib/record/record';
import { judgeView } from '../../src/lib/views/hosting/judge';
import { tableView } from '../../src/lib/views/table';
import { savedGame } from '../helpers/games';
import { sit } from './liveGames';

const classic = findRules('classic');

/** Each capability as a game might declare it, and how a table would notice it. */
const CAPABILITIES = {
  fouls: [
    { limit: 3, count: () => 1, isSilenced: () => false },
    (live) => tableView(live).seats[0].fouls === 1
  ],
  nominees: [() => ({ seats: [2], note: null }), (live) => !!judgeView(live, false)?.nominees],
  clock: [() => 45, (live) => timerAt(live, {})?.seconds === 45],
  untoldDeaths: [
    { asBelieved: ({ game }) => ({ ...game, deaths: [] }) },
    (live) => !tableView(live).seats[3].dead
  ],
  callsSeatsByNumber: [true, (live) => !!tableView(live).seats[0].byNumber],
  needsHost: [
    true,
    () =>
      readRecord(savedGame({ rules: 'classic', moderator: 'tablet' })).record.moderator === 'host'
  ]
};
const NAMES = Object.keys(CAPABILITIES);

afterEach(() => NAMES.forEach((name) => delete classic[name]));

test.each(NAMES)('a game can declare %s and get none of the others', (name) => {
  classic[name] = CAPABILITIES[name][0];
  const live = sit({
    rules: 'classic',
    moderator: 'host',
    roles: ['mafia', 'citizen', 'citizen', 'citizen', 'citizen', 'citizen'],
    moves: [{ type: 'attack', target: 4 }],
    progress: { step: 'discussion', habits: { warnings: true } }
  });
  expect(NAMES.filter((each) => CAPABILITIES[each][1](live))).toEqual([name]);
  expect(!!judgeView(live, false)).toBe(name === 'fouls' || name === 'nominees');
  expect(countsWarnings(live)).toBe(name !== 'fouls');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { moderatorScript } from '../../../src/lib/flow/script';
import { advanceToScreen } from '../../../src/lib/flow/skipping';
import { mayRedo, mayUndo } from '../../../src/lib/flow/undo';
import { countAt } from '../../../src/lib/flow/votes';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { resume } from '../../../src/lib/record/liveGame';
import { choiceAt } from '../../../src/lib/record/picks';
import { advanceToMove, rewind, stepId } from '../../../src/lib/record/position';
import { asRecord, randomGame } from '../../../src/lib/simulation/play';
import { randomSetup } from '../../../scripts/simulate/random';
import { tableView } from '../../../src/lib/views/table';
import { savedGame } from '../../helpers/games';
import { seeds } from '../../helpers/seeds';
import hands from '../../faults/progress-hands.json';
import shortlist from '../../faults/progress-shortlist.json';

import * as does from '../liveGames';

const open = (value) => advanceToScreen(resume(admit(value).record).live);

/** Enters only what the screen still asks for, and presses the main button. `null` if it is dead. */
function pressMain(live) {
  const { prompt, awaits } = does.stepIn(live);
  if (!awaits || prompt === 'speech' || prompt === 'nominate') return does.goOn(live);
  if (prompt === 'hands') {
    const seat = live.progress.picks?.[0] ?? countAt(live).next;
    const counted = seat && does.countHands(seat, 0)(live);
    return seat ? counted && pressMain(counted) : does.confirm(live);
  }
  if (prompt === 'shortlist') return does.confirm(live);
  if (prompt !== 'pick') return does.make({ type: awaits, tell: true })(live);
  const { targets, count } = choiceAt(live.position.snapshot);
  const picked = live.progress.picks ?? [];
  if (picked.length >= count) return does.confirm(live);
  const tapped = does.tap(targets.find((seat) => !picked.includes(seat)))(live);
  return tapped && pressMain(tapped);
}

test('a count with more hands than players is dropped, and the vote can be held', () => {
  const live = open(hands);
  expect(countAt(live)).toMatchObject({ cast: 0, next: 1 });
  expect(pressMain(live).position.moves.at(-1)).toMatchObject({ type: 'vote', tally: { 3: 12 } });
});

test('suspects who are not at the table are dropped, and redo is not offered for an illegal move', () => {
  const live = open(shortlist);
  expect(live.progress.shortlist).toBeNull();
  expect(mayRedo(live)).toBe(false);
  expect(pressMain(live)).not.toBeNull();
});

const positions = ['azerbaijani', 'classic'].flatMap((rules) => {
  const draw = seeded(3);
  const last = [...randomGame(randomSetup(rules, 12, draw), draw)].at(-1);
  return last.moves.flatMap((move, made) =>
    move.type === 'nominate' && made > 3
      ? []
      : [[advanceToMove(rewind(last, made), move), last.moves]]
  );
});
const steps = [
  ...new Set(
    positions.flatMap(([{ stepsSinceMove, snapshot }]) => [...stepsSinceMove, snapshot].map(stepId))
  )
];

const seat = fc.oneof(
  { weight: 9, arbitrary: fc.integer({ min: 1, max: 12 }) },
  fc.constantFrom(0, -3, 99)
);
const seats = fc.array(seat, { maxLength: 3 });
const tally = fc.dictionary(seat.map(String), fc.constantFrom(0, 1, 5, 12, 1e9), { maxKeys: 3 });
const entered = {
  picks: seats,
  instead: fc.boolean(),
  hands: tally,
  shortlist: seats,
  looks: tally
};

const forged = fc.constantFrom(...positions).chain(([position, moves]) => {
  const made = position.moves.length;
  const here = stepId(position.snapshot);
  const step = fc.oneof(fc.constant(here), fc.constantFrom(...steps, 'nowhere'));
  const move = fc.oneof(
    fc.constant(moves[made]),
    fc.constantFrom(...moves, { type: 'identify', role: 'don', seats: [99] })
  );
  const count = fc.constantFrom(0, Math.max(made - 1, 0), made, made + 1, made + 2, 1e9);
  const place = fc.record(
    { moves: count, step, ...entered, last: move, swap: fc.tuple(seat, seat) },
    { requiredKeys: ['moves', 'step'] }
  );
  const places = fc.array(place, { maxLength: 2 });
  const progress = fc.record(
    {
      step,
      ...entered,
      secondLooks: tally,
      past: places,
      ahead: places,
      redo: fc.array(move, { maxLength: 2 })
    },
    { requiredKeys: ['step'] }
  );
  const { rules, options, moves: recorded } = asRecord(position);
  const game = { rules, options, moves: recorded, roles: position.setup.roles };
  return fc
    .record({ progress, moderator: fc.constantFrom('host', 'tablet') })
    .map((fields) => savedGame({ ...game, ...fields }));
});

test('whatever progress a file brings, every button that is offered works, and the deal stays', () => {
  const seen = new Set();
  const taps = fc.array(fc.constantFrom('undo', 'redo'), { maxLength: 3 });
  fc.assert(
    fc.property(forged, taps, (record, pressed) => {
      let live = open(record);
      for (const tap of [...pressed, null]) {
        const { prompt, phase } = does.stepIn(live);
        seen.add(prompt);
        expect(tableView(live).seats).toHaveLength(12);
        moderatorScript(live);
        expect(does.gameIn(live).roles).toEqual(record.players.map(({ role }) => role));
        if (phase !== 'end')
          expect(!!pressMain(live), `the main button at ${stepId(live.position.snapshot)}`).toBe(
            true
          );
        if (!tap || !(tap === 'undo' ? mayUndo : mayRedo)(live)) continue;
        live = (tap === 'undo' ? does.takeBack : does.makeAgain)(live);
        expect(!!live, tap).toBe(true);
        seen.add(tap);
      }
      expect(does.reloaded(live).position.moves).toHaveLength(live.position.moves.length);
    }),
    { seed: 11, numRuns: seeds(250, 3000) }
  );
  expect([...seen]).toEqual(expect.arrayContaining(['pick', 'hands', 'shortlist', 'undo', 'redo']));
});

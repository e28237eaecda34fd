import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { duskBefore, roundAt } from '../../../src/lib/flow/round/layout';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { takeReply } from '../../../src/lib/machines/table/changes/replies';
import { startPassingRound } from '../../../src/lib/machines/table/changes/running';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { tableView } from '../../../src/lib/views/table';
import { answer } from '../../helpers/players';
import { passableSetup, replyFor } from '../../helpers/replies';
import { seeds } from '../../helpers/seeds';
import { gameIn, goOn, reloaded, screens, sit, stepIn } from '../liveGames';
import { atTable } from '../table/room';

const GAMES = RULE_SETS.filter(({ passedRound }) => passedRound);

test.each(GAMES)(
  '$id: wherever a called night is broken off, passing round ends it with the same moves',
  ({ id, minPlayers }) => {
    let afterAMove = 0;
    for (let seed = 0; seed < seeds(3, 40); seed++) {
      const draw = seeded(seed);
      const table = { ...passableSetup(id, minPlayers + draw(4), draw), moderator: 'tablet' };
      // With eyes open, nobody can be caught peeking.
      const choose = (live) => {
        const move = answer(gameIn(live), stepIn(live).awaits, draw);
        return move.type === 'catch' ? { ...move, type: 'attack' } : move;
      };
      const called = [...screens(sit(table), choose)];
      for (const [index, stopped] of called.entries()) {
        if (!stepIn(stopped).eyes) continue;
        const morning = called.slice(index).find((live) => !stepIn(live).eyes);
        const rest = morning.position.moves.slice(stopped.position.movesMade);
        let live = reloaded(startPassingRound(stopped));
        expect(live.position.moves).toEqual(stopped.position.moves);
        if (stopped.position.movesMade > duskBefore(stopped.position).movesMade) afterAMove++;
        for (let at; (at = roundAt(live));) {
          live = takeReply(live, replyFor(live, rest), at.done);
          if (draw(30) === 0) live = reloaded(live);
        }
        if (stepIn(live).eyes) live = goOn(live);
        expect(stepIn(live).eyes).toBeUndefined();
        expect(live.position.moves, `seed ${seed}`).toEqual(morning.position.moves);
      }
    }
    expect(afterAMove).toBeGreaterThan(10);
  }
);

const CARDS = ['mafia', 'godfather', 'officer', 'doctor', ...Array(4).fill('citizen')];
const brokenOff = (step, fields = {}) =>
  startPassingRound(
    sit({ rules: 'classic', roles: CARDS, moderator: 'tablet', progress: { step }, ...fields })
  );

/** Each seat's screens, as everyone replies with the first choice that they are offered. */
function looks(live) {
  const seen = CARDS.map(() => []);
  for (let at; (at = roundAt(live));) {
    const view = roundScreenView(live, at.done);
    seen[at.seat - 1].push(view);
    live = takeReply(live, { seat: view.question?.targets.at(-1) ?? null, other: false }, at.done);
  }
  return seen;
}
const partnersIn = ([{ notes }]) => notes.flatMap(({ seats }) => seats);

test('partners who have not met are named on the first night, and only to one another', () => {
  expect(looks(brokenOff('dusk')).map(partnersIn)).toEqual([[2], [1], [], [], [], [], [], []]);
});

test('a first night with nothing to pick still goes round, so that the Mafia learn who they are', () => {
  const [first, , third] = looks(brokenOff('dusk', { options: { firstNight: 'meeting' } }));
  expect([partnersIn(first), partnersIn(third)]).toEqual([[1, 2], []]);
});

test('an Officer who has picked gets the same answer again, and no second pick', () => {
  const moves = [
    { type: 'attack', target: 5 },
    { type: 'save', target: 6 },
    { type: 'investigate', target: 1 }
  ];
  const [asked, told] = looks(brokenOff('answer.officer', { moves }))[2];
  expect(asked).toMatchObject({
    question: { role: null },
    notes: [{ says: 'round.alreadyChosen' }]
  });
  expect(told.notes).toMatchObject([{ seats: [1], card: { role: { id: 'mafia' } } }]);
});

/** All that the table sees and hears, from a voice that fails in the Doctor's turn until the morning. */
async function watched(roles, moves, draw) {
  const progress = { step: moves.length > 1 ? 'answer.doctor' : 'choose.doctor' };
  const { room, table } = await atTable({
    rules: 'classic',
    moderator: 'tablet',
    roles,
    moves,
    progress
  });
  room.faults.voice = () => true;
  await room.passUntil(() => table.is('noVoice'));
  const { marks } = room.stored().progress;
  await table.tap('changeWay');
  room.faults = {};
  room.heard();
  const seen = [];
  for (; roundAt(table.live); await room.pass(500)) {
    expect(table.is('playing')).toBe(true);
    const taps = nextTaps(table.now, draw);
    seen.push([
      room.clock.now(),
      taps.map(({ type }) => type),
      tableView(table.live),
      room.heard()
    ]);
    await table.tap(...taps);
  }
  expect(room.stored().moves.slice(0, moves.length)).toEqual(moves);
  expect(room.stored().progress.marks).toEqual(marks);
  return seen;
}

test('one tap on the cover goes on, and shows neither who holds what nor whether the called role had chosen', async () => {
  const draw = seeded(1);
  const attack = { type: 'attack', target: null };
  const one = await watched(CARDS, [attack], draw);
  expect(one.length).toBeGreaterThan(20);
  expect(one[0][2].lines.map(({ say }) => say)).toContain('say.round.rest');
  const save = { type: 'save', target: 1 };
  expect(await watched(shuffled(CARDS, draw), [attack, save], draw)).toEqual(one);
});

test('the night is not switched while the table sleeps', async () => {
  const { room, table } = await atTable({ moderator: 'tablet', progress: { step: 'dusk' } });
  expect(table.now.can({ type: 'changeWay' })).toBe(false);
  await table.tap('pause');
  expect(table.now.can({ type: 'changeWay' })).toBe(false);
  await room.pass(4000);
  expect(table.now.can({ type: 'changeWay' })).toBe(true);
});

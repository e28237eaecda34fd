import { describe, expect, test } from 'vitest';
import { seeded } from '../../src/lib/engine/chance';
import { cardsOf } from '../../src/lib/engine/deck';
import { conductAt } from '../../src/lib/flow/conduct';
import { moderatorScript } from '../../src/lib/flow/script';
import { mayUndo } from '../../src/lib/flow/undo';
import { countAt } from '../../src/lib/flow/votes';
import { RULE_SETS, rulesOf } from '../../src/lib/machines/game/ruleSets';
import { recordOf } from '../../src/lib/record/liveGame';
import { randomSetup } from '../../scripts/simulate/random';
import { tableView } from '../../src/lib/views/table';
import { answer, interruption } from '../helpers/players';
import { seeds } from '../helpers/seeds';
import {
  countHands,
  countLook,
  gameIn,
  goBack,
  goOn,
  make,
  makeAgain,
  reloaded,
  screens,
  sit,
  stepIn,
  takeBack
} from './liveGames';

const protect = { type: 'protect', target: 9 };
const suspects = (...seats) => ({ type: 'suspects', seats });
const vote = (tally) => ({ type: 'vote', tally });
const at = (step, moves, fields = {}) =>
  sit({ moves: [protect, ...moves], progress: { step }, ...fields });

describe.each(['host', 'tablet'])('with a %s', (moderator) => {
  test.each(
    RULE_SETS.filter(({ needsHost }) => moderator === 'host' || !needsHost).map(({ id }) => id)
  )('every screen of %s is saved, and comes back the same', (rules) => {
    for (let seed = 0; seed < seeds(2, 10); seed++) {
      const draw = seeded(seed);
      const choose = (live) => {
        const aside = interruption(gameIn(live), draw);
        return aside && make(aside)(live) ? aside : answer(gameIn(live), stepIn(live).awaits, draw);
      };
      for (const live of screens(
        sit({ ...randomSetup(rules, 8 + ((seed * 5) % 12), draw), moderator }),
        choose
      )) {
        const again = reloaded(live);
        expect(again.position.snapshot.value).toEqual(live.position.snapshot.value);
        expect(tableView(again)).toEqual(tableView(live));
        expect(moderatorScript(again)).toEqual(moderatorScript(live));
      }
    }
  });
});

test('a stored step that no longer exists resumes at the first step after the last move', () => {
  expect(stepIn(at('a step of another release', [suspects(10), vote({ 10: 12 })])).name).toBe(
    'outcome'
  );
});

test('progress that cannot be read is dropped, field by field', () => {
  const { progress } = sit({
    progress: { hands: 'three', redo: [{ type: 'dance' }], marks: ['export'] }
  });
  expect(progress).toMatchObject({ hands: {}, redo: [], marks: ['export'] });
});

test('fields that we do not know are written back', () => {
  const live = sit({ club: 'Baku', moves: [{ ...protect, note: 'hesitated' }] });
  expect(recordOf(make(suspects())(live), '')).toMatchObject({
    club: 'Baku',
    moves: [{ note: 'hesitated' }, suspects()]
  });
});

test('undo and redo reach every move, and the deal, across a reload', () => {
  const moves = [
    suspects(1),
    vote({ 1: 12 }),
    { type: 'revenge', target: 4 },
    { type: 'attack', target: 10 }
  ];
  let live = at('news', moves);
  const end = gameIn(live);
  while (mayUndo(live)) live = reloaded(takeBack(live));
  while (goBack(live)) live = goBack(live);
  expect(stepIn(live).name).toBe('deal');
  while (makeAgain(live)) live = reloaded(makeAgain(live));
  expect(live.record.moves).toEqual([protect, ...moves]);
  expect(gameIn(goOn(live))).toEqual(end);
});

test('a new move ends what could be redone', () => {
  expect(makeAgain(make(suspects(2))(takeBack(at('defence.1', [suspects(1)]))))).toBeNull();
});

test('with real cards, undo takes back who was identified, even after the introduction', () => {
  const roles = cardsOf(rulesOf({ rules: 'azerbaijani' }).deckFor(12));
  let live = takeBack(at('discussion', [], { roles, deal: 'cards' }));
  expect(stepIn(live)).toMatchObject({ name: 'identify', caller: 'kamikaze' });
  expect(make({ type: 'identify', role: 'kamikaze', seats: [1] })(live)).toBeNull();
  expect(make({ type: 'identify', role: 'kamikaze', seats: [6, 12] })(live)).toBeNull();
  live = reloaded(make({ type: 'identify', role: 'kamikaze', seats: [12] })(reloaded(live)));
  expect([gameIn(live).roles[5], gameIn(live).roles[11]]).toEqual(['citizen', 'kamikaze']);
  expect(live.record.moves).toEqual([protect]);
});

test.each([
  ['a nomination', true, 'firstVote', [{ type: 'nominate', by: 1, target: 2 }]],
  ['the suspects', true, 'defence.1', [suspects(1, 2)]],
  ['a tied vote', true, 'outcome', [suspects(1, 2), vote({ 1: 6, 2: 6 })]],
  [
    'a tied vote, once the Don has woken',
    false,
    'choose.don',
    [suspects(1, 2), vote({ 1: 6, 2: 6 })]
  ],
  ['a vote that showed a card', false, 'outcome', [suspects(10), vote({ 10: 12 })]],
  ['a finished night', false, 'discussion', [suspects(), { type: 'attack', target: null }]],
  ["the Commissar's shown card", false, 'discussion', [{ type: 'showCard', by: 4 }]],
  [
    'a revenge that showed who the ward is',
    false,
    'outcome',
    [suspects(1), vote({ 1: 12 }), { type: 'revenge', target: 9 }]
  ],
  ['the end', false, 'winners', [{ type: 'showCard', by: 10 }]]
])('with no host, may undo cross %s? %s', (_, may, step, moves) => {
  expect(mayUndo(at(step, moves, { moderator: 'tablet' }))).toBe(may);
});

test('the first vote opens one living player further round each day', () => {
  const night = (target) => [suspects(), { type: 'attack', target }];
  expect(tableView(at('firstVote', [])).floor).toBe(1);
  expect(tableView(at('firstVote', night(null))).floor).toBe(2);
  expect(tableView(at('firstVote', night(2))).floor).toBe(3);
});

test("the main vote fills in the last suspect's count, and refuses more hands than voters", () => {
  const first = countHands(1, 5)(at('vote', [suspects(1, 2, 3)]));
  expect(countHands(2, 8)(first)).toBeNull();
  expect(countAt(countHands(2, 1)(first))).toMatchObject({
    tally: { 1: 5, 2: 1, 3: 6 },
    next: null,
    verdict: { out: [3] }
  });
  expect(countAt(countHands(1, 12)(first))).toMatchObject({
    tally: { 1: 12, 2: 0, 3: 0 },
    next: null,
    verdict: { out: [1] }
  });
});

test("the Commissar's card leaves a half-counted vote alone, and an oath starts it again", () => {
  const counting = countHands(1, 5)(at('vote', [suspects(1, 2, 3)]));
  expect(reloaded(make({ type: 'showCard', by: 4 })(counting)).progress).toMatchObject({
    step: 'vote',
    hands: { 1: 5 }
  });
  expect(make({ type: 'expel', target: 10, reason: 'oath' })(counting).progress.hands).toEqual({});
});

test("a signal during the night's last answer ends the game before that night takes effect", () => {
  const moves = [
    suspects(10),
    vote({ 10: 12 }),
    { type: 'attack', target: null },
    suspects(),
    { type: 'attack', target: 11 }
  ];
  expect(conductAt(at('choose.commissar', moves).position, 10)).toMatchObject([
    { move: { type: 'signal', by: 10 } }
  ]);
  const answering = at('answer.commissar', [...moves, { type: 'shoot', target: 8 }]);
  const [{ move: signal }] = conductAt(answering.position, 10);
  expect(gameIn(reloaded(make(signal)(answering)))).toMatchObject({
    deaths: [{ seat: 10 }],
    result: { side: 'clan', winners: [1, 2, 3, 7, 8] }
  });
  expect(conductAt(answering.position, 11)).toEqual([]);
});

test('the clan wakes to see its Don after each death in the clan, changed or not', () => {
  const start = [
    suspects(1),
    vote({ 1: 16 }),
    { type: 'revenge', target: 16 },
    { type: 'succeed', target: 3 }
  ];
  const callers = (moves) =>
    [...screens(at('', moves, { players: 16 }), () => null)]
      .map((each) => stepIn(each).caller)
      .filter(Boolean);
  const nightOne = { type: 'attack', target: null };
  expect(callers(start)).toEqual(['clan', 'don']);
  expect(callers([...start, nightOne, suspects()])).toEqual(['don']);
  expect(callers([...start, nightOne, suspects(4), vote({ 4: 13 })])).toEqual(['clan', 'don']);
  expect(callers([suspects(4), vote({ 4: 16 })])).toEqual(['don']);
});

test("undoing the Commissar's card keeps a half-counted vote", () => {
  const counting = countHands(1, 5)(at('vote', [suspects(1, 2, 3)]));
  expect(tableView(takeBack(make({ type: 'showCard', by: 4 })(counting)))).toEqual(
    tableView(counting)
  );
});

test('a second look as the tablet goes round stays on the seat after the game has gone on', () => {
  const dealt = [3, 4, 3, 3].reduce((live, seat) => countLook(seat, false)(live), sit());
  expect(tableView(goOn(dealt)).seats[2]).toMatchObject({ looks: 0, secondLooks: 2 });
  expect(goOn(dealt).progress.secondLooks[4]).toBeUndefined();
});

test('the table is not told that nobody wakes on a night when the clan does', () => {
  const leave = [2, 7, 8].map((target) => ({ type: 'expel', target, reason: 'left' }));
  const moves = [
    { type: 'protect', target: 1 },
    ...leave,
    suspects(6),
    vote({ 6: 5 }),
    { type: 'blast', target: 1 }
  ];
  const [dusk, clan] = screens(sit({ players: 8, moves, progress: { step: 'dusk' } }), () => null);
  expect(tableView(dusk).lines).toEqual([{ say: 'say.dusk' }]);
  expect(stepIn(clan).caller).toBe('clan');
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { seeded } from '../../src/lib/engine/chance';
import { roundAt } from '../../src/lib/flow/round/layout';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { endNight, takeReply } from '../../src/lib/machines/table/changes/replies';
import { recordOf } from '../../src/lib/record/liveGame';
import { historyOf } from '../../src/lib/record/position';
import { holderView } from '../../src/lib/views/holder';
import { roundScreenView } from '../../src/lib/views/roundScreen';
import { storyOf } from '../../src/lib/views/story';
import { answer } from '../helpers/players';
import { passableSetup, replyFor } from '../helpers/replies';
import { seeds } from '../helpers/seeds';
import { traitsSetup } from '../helpers/traits';
import { change, gameIn, goOn, make, reloaded, screens, sit, stepIn, takeBack } from './liveGames';

const reply =
  (seat, other = false) =>
  (live) =>
    takeReply(live, { seat, other }, roundAt(live).done);
const look = (live) => roundScreenView(live, roundAt(live).done);
const saysOf = (live) => look(live).notes.map(({ says }) => says.split(':').at(-1));
const atDusk = (fields) =>
  sit({ moderator: 'tablet', ...fields, progress: { passedRound: true, step: 'dusk' } });
const classic = (cards, fields = {}) =>
  atDusk({
    rules: 'classic',
    roles: [...cards.split(' '), ...Array(8).fill('citizen')].slice(0, 8),
    ...fields
  });

/** Goes round until `stop`. `picks` has each seat's replies to its real questions, in order. */
function goRound(live, picks = {}, stop = () => false) {
  const left = structuredClone(picks);
  for (let at; (at = roundAt(live)) && !stop(at);) {
    const { question } = look(live);
    const made = question?.role ? (left[at.seat]?.shift() ?? null) : (question?.targets[0] ?? null);
    live = reply(...[made].flat())(live);
  }
  return live;
}
const upTo =
  (round, seat, screen = 0) =>
  (at) =>
    at.round === round && at.seat === seat && at.index === screen;

test.each(RULE_SETS.filter(({ passedRound }) => passedRound))(
  '$id: for the same choices, both ways give the same record, through a reload at any screen',
  ({ id, minPlayers }) => {
    const reached = new Set();
    for (let seed = 0; seed < seeds(12, 100); seed++) {
      const draw = seeded(seed);
      const players = minPlayers + draw(6);
      const hasTraits = id === 'classic' && seed % 3 === 1;
      const setup = hasTraits ? traitsSetup(players, draw) : passableSetup(id, players, draw);
      const table = { ...setup, moderator: 'tablet' };
      // The Witch has the most to choose from, so she is dealt more often than chance would have it.
      const plain = id === 'classic' && seed % 2 === 0 ? table.roles.indexOf('citizen') : -1;
      if (plain >= 0) table.roles[plain] = 'witch';
      // With eyes open, nobody can be caught peeking.
      const choose = (live) => {
        const move = answer(gameIn(live), stepIn(live).awaits, draw);
        return move.type === 'catch' ? { ...move, type: 'attack' } : move;
      };
      const called = [...screens(sit(table), choose)].at(-1);
      let live = sit({ ...table, progress: { passedRound: true } });
      while (stepIn(live).name !== 'cards') {
        const rest = called.position.moves.slice(live.position.moves.length);
        const at = roundAt(live);
        if (!at) live = goOn(live) ?? make(rest[0])(live);
        else {
          const { seat, other } = replyFor(live, rest);
          reached.add(at.round).add(other);
          live = reply(seat, other)(draw(20) === 0 ? reloaded(live) : live);
        }
      }
      expect(live.position.moves, `seed ${seed}`).toEqual(called.position.moves);
      expect(gameIn(live)).toEqual(gameIn(called));
    }
    expect([...reached]).toEqual(expect.arrayContaining(id === 'classic' ? [2, true] : [true]));
  }
);

test.each([
  [[5, 6, 6], 6],
  [[6, 6, 5], 6],
  [[5, 6, 7], 7],
  [[5, null, null], null]
])('the Mafia pick %j, and attack %j', ([first, second, third], target) => {
  const picks = { 1: [first], 2: [second], 3: [third] };
  const night = classic('mafia godfather mafia');
  expect(look(goRound(night, picks, upTo(1, 3))).question.partners).toEqual([first, second]);
  expect(look(goRound(night, picks, upTo(1, 4))).question.partners).toEqual([]);
  expect(goRound(night, picks).position.moves).toEqual([{ type: 'attack', target }]);
});

test.each([
  ['mafia officer doctor', 1],
  ['mafia escort doctor', 1],
  ['don lawyer', 1],
  ['mafia officer escort', 2],
  ['mafia officer lawyer', 2],
  ['mafia officer officer', 2],
  ['don consort', 2],
  ['mafia witch', 2]
])('with %s the tablet goes round %i times', (cards, rounds) => {
  expect(roundAt(classic(cards)).rounds).toBe(rounds);
});

test('an answer that nothing can change is shown at once, and only after the pick is kept', () => {
  const asked = goRound(classic('officer mafia'), {}, upTo(1, 1));
  expect(look(asked).notes).toEqual([]);
  const told = reloaded(reply(2)(asked));
  expect(look(told)).toMatchObject({
    question: null,
    notes: [{ card: { role: { id: 'mafia' } } }]
  });
  for (const again of [takeBack, goOn, (live) => takeReply(live, { seat: 3, other: false }, 0)])
    expect(again(told)).toBeNull();
});

test('an Officer whom a later seat blocks has no answer in either round', () => {
  const night = classic('officer mafia escort');
  const picks = { 1: [2], 3: [1] };
  expect(saysOf(goRound(night, picks, upTo(1, 1, 1)))).toEqual(['round.answerLater']);
  expect(saysOf(goRound(night, picks, upTo(2, 1)))).toEqual(['secret.noAnswer']);
});

test('a Witch who sits before the Mafia sees their victim in the second round, and the lovers are told in it', () => {
  const night = classic('witch mafia cupid');
  const picks = { 1: [[2, true]], 2: [6], 3: [1, 7] };
  expect(look(goRound(night, picks, upTo(1, 1))).question.role).toBeNull();
  const witch = goRound(night, picks, upTo(2, 1));
  expect(look(witch).notes.map(({ seats }) => seats)).toEqual([[6], [1, 7]]);
  expect(saysOf(goRound(night, picks, upTo(2, 6)))).toEqual([]);
  const morning = goRound(night, picks);
  expect(morning.position.moves[1]).toEqual({ type: 'brew', heal: true, poison: 2 });
  expect(stepIn(morning).phase).toBe('day');
  expect(takeBack(morning)).toBeNull();
});

test('with no second round, the lovers are told in a round of their own', () => {
  expect(stepIn(goRound(classic('mafia cupid'), { 2: [3, 4] })).name).toBe('lovers');
});

test('the Mayor picks in a round, and a new Don is told so before he picks', () => {
  const introduction = atDusk({});
  expect([1, 3, 4].map((seat) => holderView(introduction, seat).knows[0]?.seats)).toEqual([
    [2, 3],
    [1, 2],
    undefined
  ]);
  expect(goRound(introduction, { 5: [9] }).position.moves).toEqual([
    { type: 'protect', target: 9 }
  ]);

  const moves = [
    { type: 'protect', target: 9 },
    { type: 'suspects', seats: [1] },
    { type: 'vote', tally: { 1: 12 } },
    { type: 'revenge', target: 12 }
  ];
  const heir = look(goRound(atDusk({ moves }), {}, upTo(1, 3)));
  expect(heir).toMatchObject({ notes: [{ seats: [3] }], question: { role: { id: 'don' } } });
});

test('the chart is taken through each move of the night, and the story has the hunches', () => {
  const night = classic('mafia doctor');
  const morning = goRound(night, { 1: [5], 2: [6] });
  const sent = historyOf(morning.position)
    .slice(historyOf(night.position).length)
    .map(({ event }) => event.type);
  expect(sent.filter((type) => type !== 'next')).toEqual(['attack', 'save']);
  const { asked, hunches } = storyOf(recordOf(morning, '')).chapters[0].happenings.at(-1);
  expect([asked, hunches.map(({ by, seat }) => [by, seat])]).toEqual([
    'suspect',
    [3, 4, 5, 6, 7, 8].map((by) => [by, 1])
  ]);
});

test('a table changes its way by day, and not at night', () => {
  const changeWay = change('changeWay');
  const night = classic('mafia');
  expect(changeWay(night)).toBeNull();
  const nextDusk = (day) =>
    [...screens(day, () => ({ type: 'vote', tally: {} }))].find(
      (live) => stepIn(live).name === 'dusk'
    );
  const morning = goRound(night, { 1: [8] });
  expect(roundAt(nextDusk(changeWay(changeWay(morning))))).toMatchObject({ players: 7 });
  const called = sit({
    rules: 'classic',
    moderator: 'tablet',
    roles: gameIn(night).roles,
    moves: morning.position.moves,
    progress: { step: 'discussion' }
  });
  expect(roundAt(changeWay(called))).toBeNull();
  expect(reloaded(changeWay(called)).progress.passedRound).toBe(true);
  expect(reloaded(changeWay(morning)).progress.passedRound).toBe(false);
});

test.each([[[{ seat: 99, other: true }]], [Array(500).fill({ seat: 1, other: false })], [[7]]])(
  'a save whose replies do not fit can still be played to the morning (%#)',
  (replies) => {
    const live = sit({
      rules: 'classic',
      players: 6,
      moderator: 'tablet',
      progress: { passedRound: true, step: 'dusk', replies }
    });
    expect(stepIn(goRound(live)).phase).toBe('day');
  }
);

test('a night does not end while a reply is missing', () => {
  const night = classic('mafia cupid');
  for (const stop of [upTo(1, 1), upTo(1, 2, 1), upTo(1, 8)])
    expect(() => endNight(goRound(night, { 1: [5], 2: [3, 4] }, stop))).toThrow('every player');
});

test('stored replies that make no move are asked for again, and no move is made up', () => {
  const night = classic('mafia cupid');
  const { replies } = goRound(night, { 1: [5], 2: [3, 4] }, upTo(1, 8, 2)).progress;
  const twice = replies.map((each) => (each.seat === 4 ? { ...each, seat: 3 } : each));
  const again = reply(null)({ ...night, progress: { ...night.progress, replies: twice } });
  expect(again.position.moves).toEqual([]);
  expect(roundAt(again)).toMatchObject({ seat: 1, done: 0 });
  expect(goRound(again, { 1: [6], 2: [7, 8] }).position.moves).toEqual([
    { type: 'attack', target: 6 },
    { type: 'pair', seats: [7, 8] }
  ]);
});

test('a round with fewer questions than a turn has picks fails loudly', () => {
  const { passedRound } = RULE_SETS.find(({ id }) => id === 'classic');
  const rounds = vi.spyOn(passedRound, 'rounds').mockReturnValue({ questions: 1, second: null });
  onTestFinished(() => rounds.mockRestore());
  expect(() => look(classic('mafia mafia cupid'))).toThrow('too few screens for cupid');
});

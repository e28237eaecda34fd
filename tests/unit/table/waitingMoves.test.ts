import { expect, test } from 'vitest';
import { change, gameIn, reloaded, sit, stepIn, takeBack, makeAgain } from '../liveGames';

const ROLES = ['mafia', 'doctor', ...Array(7).fill('citizen')];
const removal = (target) => ({ type: 'expel', target, reason: 'foul' });
const ask = (target) => change('moveOrWait', { move: removal(target) });
const next = change('next');
const after = (live, ...taps) => taps.reduce((each, tap) => reloaded(tap(each)), live);
const dead = (live) => gameIn(live).deaths.map(({ seat, cause }) => `${seat} ${cause}`);

const night = () => sit({ rules: 'classic', roles: ROLES, progress: { step: 'choose.mafia' } });
const toNews = (victim) => [
  change('move', { move: { type: 'attack', target: victim } }),
  change('move', { move: { type: 'save', target: null } }),
  next
];

test('moves asked for at night are made after the news, in order, each with its announcement', () => {
  const news = after(night(), ask(6), ask(5), ...toNews(3));
  expect([stepIn(news).name, dead(news)]).toEqual(['news', ['3 mafia']]);
  const first = after(news, next);
  expect([stepIn(first).name, dead(first)]).toEqual(['outcome', ['3 mafia', '6 foul']]);
  const day = after(first, next, next);
  expect([stepIn(day).name, dead(day)]).toEqual(['discussion', ['3 mafia', '6 foul', '5 foul']]);
  expect(day.progress.waitingMoves).toEqual([]);
});

test('a move asked for while the day is open is made at once', () => {
  expect(dead(after(night(), ...toNews(3), next, ask(6)))).toEqual(['3 mafia', '6 foul']);
});

test('a move that the night has made illegal is dropped, and comes back with undo', () => {
  const day = after(night(), ask(3), ...toNews(3), next);
  expect([stepIn(day).name, dead(day)]).toEqual(['discussion', ['3 mafia']]);
  expect(day.progress.waitingMoves).toEqual([]);
  expect(takeBack(day).progress.waitingMoves).toEqual([removal(3)]);
});

test('one undo goes back to the news with the move waiting again, and redo makes it again', () => {
  const made = after(night(), ask(6), ...toNews(3), next);
  const undone = after(made, takeBack);
  expect([stepIn(undone).name, dead(undone)]).toEqual(['news', ['3 mafia']]);
  expect(undone.progress.waitingMoves).toEqual([removal(6)]);
  expect(after(undone, makeAgain).position.moves).toEqual(made.position.moves);
  const cancelled = after(undone, change('cancelWaitingMove', { move: removal(6) }), next);
  expect([stepIn(cancelled).name, dead(cancelled)]).toEqual(['discussion', ['3 mafia']]);
});

test('asking is undone by itself, and neither a repeat nor an answer to a step can wait', () => {
  const asked = after(night(), ask(6));
  expect(after(asked, takeBack).progress.waitingMoves).toEqual([]);
  expect(ask(6)(asked)).toBeNull();
  expect(change('moveOrWait', { move: { type: 'attack', target: 3 } })(asked)).toBeNull();
});

test('undo past all that is remembered does not make a waiting move on the day before', () => {
  const moves = [
    { type: 'attack', target: 3 },
    { type: 'save', target: null },
    { type: 'vote', tally: { 4: 5 } }
  ];
  const progress = { step: 'dusk', waitingMoves: [removal(6)] };
  const undone = takeBack(sit({ rules: 'classic', roles: ROLES, moves, progress }));
  expect([stepIn(undone).name, dead(undone)]).toEqual(['vote', ['3 mafia']]);
});

import { expect, test } from 'vitest';
import { cardsOf } from '../../src/lib/engine/deck';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { togglePick } from '../../src/lib/machines/table/changes/entries';
import { admit } from '../../src/lib/transfer/files/importCheck';
import { savedGame } from '../helpers/games';
import { tableView } from '../../src/lib/views/table';
import { whatWasDone } from '../../src/lib/views/whatWasDone';
import {
  change,
  confirm,
  countHands,
  countLook,
  gameIn,
  goBack,
  goOn,
  make,
  makeAgain,
  reloaded,
  sit,
  stepIn,
  takeBack,
  tap
} from './liveGames';

const pick = (type, target) => ({ type, target });
const suspects = (...seats) => ({ type: 'suspects', seats });
const after = (live, ...taps) => taps.reduce((each, next) => reloaded(next(each)), live);
/** Marks a seat in a night, as a table with no host does, and a host does for a pick of several. */
const mark = (seat) => (live) => togglePick(live, seat);
const screen = (live) => [
  tableView(live),
  live.progress.picks,
  live.progress.shortlist,
  live.position.moves
];
const at = (step, moves, fields) =>
  sit({ moves: [pick('protect', 9), ...moves], progress: { step }, ...fields });

const classicVote = (fields) =>
  sit({
    rules: 'classic',
    players: 8,
    moves: [pick('attack', 8), pick('save', null), pick('investigate', 1)],
    progress: { step: 'vote' },
    ...fields
  });
const mainVote = (fields) => at('vote', [suspects(1, 2, 3, 4)], fields);
const deadAtNight = [suspects(10), { type: 'vote', tally: { 10: 12 } }];
const realCards = (step, moves = []) => at(step, moves, { deal: 'cards' });
const halfKnown = () => sit({ roles: ['don', ...Array(11).fill(null)], deal: 'cards' });
const lastAnswer = () =>
  at('answer.commissar', [
    ...deadAtNight,
    pick('attack', null),
    suspects(),
    pick('attack', 11),
    pick('shoot', 8)
  ]);

test.each([
  [
    'a count in Classic',
    after(classicVote(), tap(2), countHands(2, 4), tap(5)),
    countHands(5, 3),
    { says: 'did.hands', seats: [5], count: 3 }
  ],
  [
    'a count with no host',
    after(classicVote({ moderator: 'tablet' }), countHands(2, 4)),
    countHands(5, 3),
    { says: 'did.hands' }
  ],
  [
    'a count in the main vote',
    after(mainVote(), countHands(1, 4)),
    countHands(2, 3),
    { says: 'did.hands', seats: [2], count: 3 }
  ],
  [
    'starting a count again',
    after(mainVote(), countHands(1, 4)),
    change('recount'),
    { says: 'did.recount' }
  ],
  [
    'a vote',
    after(classicVote(), countHands(2, 4), countHands(5, 3)),
    confirm,
    { says: 'did.vote' }
  ],
  ['a tapped victim', at('choose.don', deadAtNight), mark(4), { says: 'did.tap' }],
  ['a tap on a real card', halfKnown(), mark(4), { says: 'did.tap' }],
  [
    'a kill, naming no victim',
    after(at('choose.don', deadAtNight), mark(4)),
    confirm,
    { says: 'did.choice', what: 'azerbaijani:role.don' }
  ],
  [
    'a nomination',
    at('firstVote', []),
    make({ type: 'nominate', by: 1, target: 5 }),
    { says: 'did.nominate', by: 1, seats: [5] }
  ],
  ['a change to the suspects', after(at('shortlist', []), tap(3)), tap(7), { says: 'did.listing' }],
  ['the suspects', after(at('shortlist', []), tap(3), tap(7)), confirm, { says: 'did.shortlist' }],
  ['going on', at('defence.1', [suspects(1, 2)]), goOn, { says: 'did.next' }],
  ['going back', after(mainVote(), countHands(1, 4)), goBack, { says: 'did.back' }],
  [
    'an oath in mid-count',
    after(mainVote(), countHands(1, 4)),
    make({ type: 'expel', target: 10, reason: 'oath' }),
    { seats: [10], what: 'azerbaijani:conduct.oath' }
  ],
  [
    'a signal in mid-pick',
    after(at('choose.don', deadAtNight), mark(4)),
    make({ type: 'signal', by: 10 }),
    { says: 'did.conduct', seats: [10] }
  ],
  [
    "a signal in the night's last answer",
    lastAnswer(),
    make({ type: 'signal', by: 10 }),
    { what: 'azerbaijani:conduct.signal' }
  ],
  [
    'a swap of real cards',
    realCards('firstVote'),
    change('swapCards', { seats: [4, 12] }),
    { says: 'did.swap' }
  ]
])('undo takes back %s, names it, and redo returns to the very screen', (_, before, act, deed) => {
  const done = after(before, act);
  const undone = after(done, takeBack);
  expect(screen(undone)).toEqual(screen(before));
  expect(whatWasDone(undone, done)).toMatchObject(deed);
  expect(screen(after(undone, makeAgain))).toEqual(screen(done));
});

test('the name of a night choice that is taken back says nothing of its target', () => {
  const picked = after(at('choose.don', deadAtNight), mark(4));
  expect(whatWasDone(picked, confirm(picked))).toEqual({
    says: 'did.choice',
    what: 'azerbaijani:role.don'
  });
});

test('a game from a file remembers no screens, and undo still finds the counts of its vote', () => {
  const undone = takeBack(
    at('outcome', [suspects(1, 2, 3), { type: 'vote', tally: { 1: 5, 2: 4, 3: 3 } }])
  );
  expect(undone.progress.hands).toEqual({ 1: 5, 2: 4 });
  expect(takeBack(undone).progress.shortlist).toEqual([1, 2, 3]);
});

test('back one step keeps the ticks of the deal and the counted hands', () => {
  const dealt = after(sit(), countLook(3, false), goOn, goBack);
  expect(tableView(dealt).seats[2].looks).toBe(1);
  expect(after(mainVote(), countHands(1, 4), goBack, goOn).progress.hands).toEqual({ 1: 4 });
});

test('no undo takes back a look', () => {
  const looked = after(at('discussion', []), goOn, countLook(3, true), takeBack);
  expect(tableView(looked).seats[2].secondLooks).toBe(1);
});

test('an imported save of the first release, with its suspects being settled, opens on that list', () => {
  const saved = savedGame({
    moves: [pick('protect', 9)],
    progress: { step: 'firstVote', shortlist: [2, 5] }
  });
  const live = sit({ moves: saved.moves, progress: admit(saved).record.progress });
  expect([stepIn(live).name, live.progress.shortlist]).toEqual(['shortlist', [2, 5]]);
});

test('a wrong real card is corrected in place, unless a move already made needs it', () => {
  const live = realCards('firstVote', [{ type: 'nominate', by: 1, target: 2 }]);
  const swapped = after(live, change('swapCards', { seats: [4, 12] }));
  const roles = cardsOf(rulesOf(live.record).deckFor(12));
  expect(gameIn(swapped).roles).toEqual(roles.with(3, 'citizen').with(11, 'commissar'));
  expect([swapped.record.moves, stepIn(swapped).name]).toEqual([live.record.moves, 'firstVote']);
  // The Mayor would have been their own ward.
  expect(change('swapCards', { seats: [5, 9] })(live)).toBeNull();
  expect(change('swapCards', { seats: [4, 12] })(at('firstVote', []))).toBeNull();
});

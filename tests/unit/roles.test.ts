import { expect, test } from 'vitest';
import { utterancesOf } from '../../src/lib/engine/line';
import { faceDown } from '../../src/lib/engine/capabilities/realCards';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { recordOf } from '../../src/lib/record/liveGame';
import { choiceAt } from '../../src/lib/record/picks';
import { readRecord } from '../../src/lib/record/record';
import { summaryOf } from '../../src/lib/record/summary';
import { openingCalendar } from '../../src/lib/views/book';
import { declarationsAt } from '../../src/lib/views/hosting/declare';
import { hostView } from '../../src/lib/views/hosting/host';
import { secretAt } from '../../src/lib/views/secrets';
import { storyOf } from '../../src/lib/views/story';
import { tableView } from '../../src/lib/views/table';
import { savedGame } from '../helpers/games';
import {
  change,
  confirm,
  gameIn,
  make,
  reloaded,
  screens,
  sit,
  stepIn,
  takeBack,
  tap
} from './liveGames';

const act = (role, target) => ({ type: 'act', role, target });
const attack = (target) => ({ type: 'attack', target });
const NO_VOTES = { type: 'vote', tally: {} };
const padded = (cards) => [...cards.split(' '), ...Array(8).fill('citizen')].slice(0, 8);
const table = (cards, fields = {}) => sit({ rules: 'classic', roles: padded(cards), ...fields });
const at = (cards, step, moves, fields = {}) =>
  table(cards, { moves, progress: { step }, ...fields });
const written = (live) => JSON.parse(JSON.stringify(recordOf(live, '2026-01-01T00:00:00Z')));
const said = (live) => tableView(live).lines.map(({ say }) => say.split(':').at(-1));
const SPY = { id: 'custom-spy', name: 'Spy {seat}', side: 'town', ability: 'point', number: 7 };

test("the night has a region for each of the deck's roles, in waking order, and no other", () => {
  const live = at('mafia custom-spy witch escort hunter', 'choose.escort', [], {
    customRoles: [SPY]
  });
  expect(Object.keys(live.position.snapshot.value.classic.night)).toEqual([
    'escort',
    'mafia',
    'witch',
    'custom-spy'
  ]);
});

test.each([
  ['mafia mason mason', {}, ['mason']],
  ['mafia consort mason mason', {}, ['mafia', 'mason']],
  ['mafia don', { firstNight: 'meeting' }, ['mafia']],
  ['mafia don escort', {}, []]
])('with %s and %j, night 1 opens with the meetings of %j', (cards, options, callers) => {
  const meetings = [...screens(table(cards, { options }), () => null)].filter(
    (live) => stepIn(live).name === 'meet'
  );
  expect(meetings.map((live) => stepIn(live).caller)).toEqual(callers);
  for (const live of meetings) expect(secretAt(live.position.snapshot).seats).toHaveLength(2);
});

test('the Witch is shown the victim, and her two potions are tapped in apart', () => {
  const asked = at('mafia witch', 'choose.witch', [attack(5)]);
  const [cure, noPoison] = [change('tapOtherChoice'), change('tapNobody')];
  const brewed = (live) => confirm(reloaded(live))?.position.moves.at(-1);
  expect(secretAt(asked.position.snapshot).seats).toEqual([5]);
  expect(brewed(asked)).toBeUndefined();
  expect(brewed(cure(asked))).toEqual({ type: 'brew', heal: true, poison: null });
  expect(brewed(noPoison(cure(tap(1)(asked))))).toMatchObject({ heal: true, poison: null });
  expect(brewed(cure(tap(1)(asked)))).toMatchObject({ heal: true, poison: 1 });
  expect(brewed(cure(cure(tap(1)(asked))))).toMatchObject({ heal: false, poison: 1 });
  expect(change('timeUp')(asked).position.moves.at(-1)).toMatchObject({
    heal: false,
    poison: null
  });
  expect(
    choiceAt(at('mafia witch', 'choose.witch', [attack(null)]).position.snapshot).instead
  ).toBeNull();
});

test('a spent role is called in the same words, and only its living holder is told that it is spent', () => {
  const shots = [
    attack(null),
    act('vigilante', 5),
    NO_VOTES,
    attack(null),
    act('vigilante', 6),
    NO_VOTES,
    attack(null)
  ];
  const [fresh, spent, dead] = [
    at('mafia vigilante', 'choose.vigilante', [attack(null)]),
    at('mafia vigilante', 'pretend.vigilante', shots),
    at('mafia vigilante', 'pretend.vigilante', [
      attack(2),
      act('vigilante', null),
      NO_VOTES,
      attack(null)
    ])
  ];
  expect([spent, dead].map((live) => stepIn(live).name)).toEqual(['pretend', 'pretend']);
  expect([said(spent), said(dead)]).toEqual([said(fresh), said(fresh)]);
  expect([fresh, spent, dead].map(({ position }) => secretAt(position.snapshot)?.says)).toEqual([
    undefined,
    'classic:secret.spent',
    undefined
  ]);
});

test("a table's own role is called by name or number, and its pick stays on the seat for the host", () => {
  const called = at('mafia custom-spy', 'choose.custom-spy', [attack(null)], {
    customRoles: [SPY]
  });
  const [, name] = utterancesOf(tableView(called).lines[0]);
  expect(name.own).toMatchObject({ id: SPY.id, number: 7, needsHost: true });
  const { seats } = hostView(make(act(SPY.id, 5))(called).position);
  expect(seats.map(({ titles }) => titles.length)).toEqual([0, 0, 0, 0, 1, 0, 0, 0]);
});

test("a finished game's summary carries its own roles, and an unfinished one's does not", () => {
  const live = at('mafia custom-spy', 'discussion', [attack(null), act(SPY.id, null)], {
    customRoles: [SPY]
  });
  expect(summaryOf(written(live)).customRoles).toBeUndefined();
  const summary = summaryOf(written(make({ type: 'declare', side: 'town' })(live)));
  expect(rulesOf(summary).roles.at(-1).id).toBe(SPY.id);
});

test('the endings on offer go by the deck, and with no host only a draw is', () => {
  const night = [attack(2), act('maniac', null)];
  const offered = (moderator) =>
    declarationsAt(at('mafia maniac', 'discussion', night, { moderator })).map(
      ({ ending }) => ending.id
    );
  expect(offered('host')).toEqual(['mafia', 'town', 'maniac', 'draw']);
  expect(offered('tablet')).toEqual(['draw']);
  expect(declarationsAt(at('mafia', 'choose.mafia', []))).toEqual([]);
});

test('real cards are learnt in a roll call that survives a reload at every step, and can be undone', () => {
  const roles = padded('citizen don hunter mafia mason mason');
  const deal = { rules: 'classic', options: {}, roles };
  const learn = (live) => {
    const { awaits: type, caller: role } = stepIn(live);
    return (
      type === 'identify' && {
        type,
        role,
        seats: roles.flatMap((each, index) => (each === role ? [index + 1] : []))
      }
    );
  };
  const steps = [...screens(sit({ ...faceDown(rulesOf(deal), deal), deal: 'cards' }), learn)];
  expect(steps.filter(learn).map((live) => stepIn(live).caller)).toEqual([
    'don',
    'hunter',
    'mason',
    'mafia'
  ]);
  for (const live of steps) {
    expect(readRecord(written(live)).record).toMatchObject({ format: 3, moves: [] });
    expect([stepIn(reloaded(live)), gameIn(reloaded(live)).roles]).toEqual([
      stepIn(live),
      gameIn(live).roles
    ]);
  }
  const known = steps.find((live) => !gameIn(live).roles.includes(null));
  expect(written(known)).not.toHaveProperty('deck');
  expect(gameIn(known).roles).toEqual(roles);
  expect(written(takeBack(reloaded(known))).deck).toMatchObject({ don: 1, mason: 2, citizen: 3 });
});

test.each([
  undefined,
  { mafia: 1 },
  { citizen: 8 },
  { wolf: 1, mafia: 1, citizen: 6 },
  { mafia: 1e9 },
  7
])('unknown real cards with the deck %j are refused', (deck) => {
  const record = savedGame({ rules: 'classic', roles: Array(8).fill(null), format: 2, deck });
  expect(readRecord(JSON.parse(JSON.stringify(record)))).toHaveProperty('fault');
});

test('the story says why each blow missed', () => {
  const roles = padded('mafia maniac vigilante bodyguard witch immortal escort');
  const moves = [
    act('escort', 3),
    attack(8),
    act('maniac', 6),
    act('vigilante', 1),
    act('bodyguard', 8),
    { type: 'brew', heal: false, poison: 4 }
  ];
  const [{ happenings }] = storyOf(savedGame({ rules: 'classic', roles, moves })).chapters;
  expect(happenings.map(({ foil, cause }) => cause ?? foil?.says.split('.').at(-1))).toEqual([
    undefined,
    'guarded',
    'immune',
    'blocked',
    undefined,
    'alreadyHit',
    'mafia'
  ]);
});

test('the calendar keeps the waking order of roles that never share a night', () => {
  const customRoles = [
    { ...SPY, id: 'custom-odd', ability: 'block', nights: 'odd' },
    { ...SPY, id: 'custom-even', ability: 'kill', nights: 'even' }
  ];
  const deck = { mafia: 1, officer: 1, 'custom-odd': 1, 'custom-even': 1, citizen: 4 };
  const calendar = openingCalendar(rulesOf({ rules: 'classic', customRoles }), {}, deck, 2);
  expect(calendar.map(({ role, wakes }) => [role.id, ...wakes])).toEqual([
    ['custom-odd', true, false],
    ['mafia', true, true],
    ['custom-even', false, true],
    ['officer', true, true]
  ]);
});

import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { moderatorScript } from '../../../src/lib/flow/script';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { phraseOf } from '../../../src/lib/messages/keys';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { codeView, looksInCode } from '../../../src/lib/views/phones';
import { tableView } from '../../../src/lib/views/table';
import { randomSetup } from '../../../scripts/simulate/random';
import { perceived } from '../../helpers/perceived';
import { passableSetup, replyFor } from '../../helpers/replies';
import { seeds } from '../../helpers/seeds';
import { atTableWithPhones } from './tables';

const words = ({ live }) => moderatorScript(live).map(({ say }) => phraseOf(say).slice(4));
const looks = ({ live }) => tableView(live).seats.map((seat) => seat.looks);
const news = ({ live }) => looksInCode(live).map((look) => look && (look.secret?.seats ?? 'none'));
const DEAL = { rules: 'classic', players: 6, moderator: 'tablet' };

test.each(RULE_SETS)('$id: with every phone linked, a deal takes one tap', async ({ id }) => {
  const { table } = await atTableWithPhones({ rules: id, players: 10 }, 'all');
  expect([table.is('tableCode'), words(table)]).toEqual([true, ['phones.scan']]);
  expect(looksInCode(table.live).map(({ card }) => card.role.id)).toEqual(
    table.live.position.setup.roles
  );
  await table.tap('scanned');
  expect([table.is('seats'), table.step.prompt === 'deal']).toEqual([true, false]);
});

test('after the code, only players with no phone are asked to look', async () => {
  const { room, table } = await atTableWithPhones(DEAL, [1, 2, 4]);
  expect(codeView(table.live).withoutPhone).toEqual([3, 5, 6]);
  await table.tap('scanned');
  expect(looks(table)).toEqual([1, 1, 0, 1, 0, 0]);
  expect(room.heard()).toEqual(['phones.scan', 'phones.deal']);
  await table.tap('showCode', 'scanned');
  expect([table.is('seats'), looks(table)]).toEqual([true, [1, 1, 0, 1, 0, 0]]);
});

test('the code comes back after a reload and after a new deal, and the sound check still follows it', async () => {
  const { room, table } = await atTableWithPhones(DEAL, 'all');
  table.close();
  const again = room.window();
  await again.open();
  expect(again.is('tableCode')).toBe(true);
  await again.tap('close');
  expect(again.is('seats')).toBe(true);
  await again.tap('dealAgain');
  expect([again.is('tableCode'), looks(again)]).toEqual([true, [0, 0, 0, 0, 0, 0]]);
  await again.tap('scanned');
  expect(again.is('soundCheck')).toBe(true);
});

const WEDDING = {
  rules: 'classic',
  roles: ['mafia', 'cupid', 'citizen', 'citizen', 'citizen', 'citizen'],
  moves: [
    { type: 'attack', target: 6 },
    { type: 'pair', seats: [1, 3] }
  ],
  progress: { step: 'lovers' }
};

test('the lovers learn of it from a code that has a part for everyone, even the victim of the night', async () => {
  const { room, table } = await atTableWithPhones({ ...WEDDING, moderator: 'tablet' }, [1, 2, 6]);
  expect(room.heard()).toEqual(['morning', 'cupidWasHere', 'phones.scan']);
  expect(news(table)).toEqual([[1, 3], 'none', [1, 3], 'none', 'none', 'none']);
  await table.tap('scanned');
  expect([room.heard(), looks(table)]).toEqual([['phones.others'], [1, 1, 0, 0, 0, 1]]);
});

test('a host shows a whisper as a code if everyone has a phone, and wakes the table only once', async () => {
  const { table } = await atTableWithPhones(
    { ...WEDDING, progress: { step: 'sleep.cupid' } },
    'all'
  );
  // The code is bright, so it waits until Cupid's eyes are closed.
  expect([table.is('tableCode'), words(table)]).toEqual([false, ['sleep.cupid']]);
  await table.tap('next');
  expect([table.is('tableCode'), words(table)]).toEqual([
    true,
    ['morning', 'cupidWasHere', 'phones.scan']
  ]);
  await table.tap('scanned');
  expect([table.step.name, words(table).includes('morning')]).toEqual(['news', false]);

  const { table: mixed } = await atTableWithPhones(WEDDING, [1, 2, 3, 4, 5]);
  expect([mixed.now.can({ type: 'showCode' }), words(mixed).at(-1)]).toEqual([false, 'shoulder']);
  await mixed.tap('next');
  expect(words(mixed)).toContain('morning');
});

test.each(['host', 'tablet'])(
  '%s: a new Commissar learns of it with all eyes open',
  async (moderator) => {
    const noVote = { type: 'suspects', seats: [] };
    const moves = [
      ...[{ type: 'protect', target: 9 }, noVote, { type: 'attack', target: null }, noVote],
      ...[
        { type: 'attack', target: 4 },
        { type: 'shoot', target: 10 }
      ]
    ];
    const { table } = await atTableWithPhones(
      { moderator, moves, progress: { step: 'mourning' } },
      'all'
    );
    expect(words(table)).toEqual(['mourning', 'phones.scan']);
    expect(news(table)).toEqual(Object.assign(Array(12).fill('none'), { 3: null, 9: [10] }));
    await table.tap('scanned');
    expect([words(table)[0], words(table).includes('openEyes')]).toEqual(['mourned', false]);
  }
);

test('by day the code has each living card again, and counts no look', async () => {
  const fields = { ...WEDDING, moderator: 'tablet', progress: { step: 'discussion' } };
  const { table } = await atTableWithPhones(fields, 'all');
  expect(table.is('seats')).toBe(true);
  await table.tap('showCode');
  const known = looksInCode(table.live).map((look) => look?.knows.flatMap(({ seats }) => seats));
  expect(known).toEqual([[1, 3], [1, 3], [1, 3], [], [], undefined]);
  await table.tap('scanned');
  expect([table.step.name, table.live.progress.secondLooks]).toEqual(['discussion', {}]);
});

test.each([
  ['all', []],
  [
    [1, 2, 3, 5],
    [4, 6]
  ]
])(
  'a round that only tells answers is a code for %s, and goes on to %j',
  async (linked, others) => {
    const roles = ['mafia', 'escort', 'officer', 'citizen', 'citizen', 'citizen'];
    const progress = { passedRound: true, step: 'dusk', looks: { 1: 1, 2: 1, 3: 1 } };
    const { room, table } = await atTableWithPhones({ ...DEAL, roles, progress }, linked);
    const moves = [
      { type: 'act', role: 'escort', target: 5 },
      { type: 'attack', target: 6 },
      { type: 'investigate', target: 1 }
    ];
    async function passRound() {
      const handedTo = new Set();
      for (let at; (at = roundAt(table.live)) && !table.is('tableCode'); await room.pass(3000)) {
        handedTo.add(at.seat);
        await table.tap('takeTablet', {
          type: 'reply',
          index: at.done,
          ...replyFor(table.live, moves)
        });
      }
      return [...handedTo];
    }
    expect(await passRound()).toEqual([1, 2, 3, 4, 5, 6]);
    expect(words(table)).toEqual(['phones.scan']);
    expect(news(table)).toEqual(['none', 'none', [1], 'none', 'none', 'none']);
    await table.tap('scanned');
    expect(await passRound()).toEqual(others);
    expect([table.step.name, table.live.position.moves]).toEqual(['daybreak', moves]);
  }
);

/** Plays at random until `isOver`, and gives all that the table saw and heard whenever a code was on the screen. */
async function codesSeen(fields, linked, draw, isOver) {
  const { room, table } = await atTableWithPhones(fields, linked);
  const seen = [];
  for (let steps = 0; !isOver(table); steps++) {
    if (steps > 5000) throw new Error(`The game is stuck at ${table.step.name}`);
    if (table.is('tableCode')) {
      const parts = looksInCode(table.live).map((look) => look?.kind);
      seen.push({
        code: codeView(table.live),
        parts,
        table: perceived(table.live),
        words: words(table)
      });
      await table.tap('scanned');
    }
    const taps = table.is('tableCode') ? [] : nextTaps(table.now, draw);
    await (taps.length > 0 ? table.tap(...taps) : room.pass(2000));
  }
  expect(table.failures).toEqual([]);
  return seen;
}

const WAYS = {
  hosted: { moderator: 'host' },
  called: { moderator: 'tablet' },
  passedRound: { moderator: 'tablet', progress: { passedRound: true } }
};
const TABLES = RULE_SETS.flatMap((rules) =>
  Object.keys(WAYS)
    .filter((way) => way === 'hosted' || !rules.needsHost)
    .map((way) => ({ id: rules.id, way, fewest: rules.minPlayers }))
);

test.each(TABLES)(
  '$id, $way: up to the first morning, twin games show the same codes at the same steps',
  async ({ id, way, fewest }) => {
    const isMorning = ({ step }) =>
      ['daybreak', 'news'].includes(step.prompt) || step.phase === 'end';
    for (let seed = 0; seed < seeds(2, 16); seed++) {
      const draw = seeded(seed);
      const players = id === 'sport' ? fewest : 10 + draw(4);
      const setup = (way === 'passedRound' ? passableSetup : randomSetup)(id, players, draw);
      // The Innocent's seat is public, and the Angel's vote comes before the night.
      const roles = setup.roles.map((role) => (/innocent|angel/.test(role) ? 'villager' : role));
      const linked = seed % 2 ? [1, 3, 4] : 'all';
      const [ours, theirs] = await Promise.all(
        [roles, shuffled(roles, draw)].map((dealt, twin) =>
          codesSeen(
            { ...setup, roles: dealt, ...WAYS[way] },
            linked,
            seeded(seed + twin),
            (table) =>
              isMorning(table) || (table.step.phase === 'day' && table.live.position.movesMade > 0)
          )
        )
      );
      expect(ours.length).toBeGreaterThan(0);
      expect(theirs, `seed ${seed}`).toEqual(ours);
    }
  }
);

test.each(['hosted', 'called'])(
  '%s: the code after a bite looks like the code after none',
  async (way) => {
    const roles = ['father', ...Array(7).fill('villager')];
    const step = way === 'hosted' ? 'newWolves' : 'look';
    const [bitten, spared] = await Promise.all(
      [[5], []].map(async (seats) => {
        const night = [
          { type: 'act', role: 'werewolf', seats: [5] },
          { type: 'act', role: 'father', seats }
        ];
        const fields = { rules: 'werewolf', roles, moves: night, progress: { step } };
        return (await atTableWithPhones({ ...fields, ...WAYS[way] }, 'all')).table;
      })
    );
    const seen = (table) => [table.is('tableCode'), codeView(table.live), perceived(table.live)];
    expect(seen(bitten)).toEqual([true, ...seen(spared).slice(1)]);
    expect(seen(spared)[0]).toBe(true);
    expect(news(bitten)).toEqual(roles.map((_, at) => ([1, 5].includes(at + 1) ? [1, 5] : 'none')));
    expect(news(spared)).toEqual(roles.map(() => 'none'));
  }
);

const WHISPERING = {
  classic: ['mafia', 'cupid', ...Array(5).fill('citizen')],
  werewolf: ['father', 'cupid', 'wildchild', ...Array(5).fill('villager')]
};

test('whole games with every phone linked end, and each kind of whisper is a code with words to match', async () => {
  const reached = new Set();
  for (const { id, way, fewest } of TABLES)
    for (let seed = 0; seed < seeds(2, 10); seed++) {
      const draw = seeded(seed);
      const setup = { rules: id, players: id === 'sport' ? fewest : 16, roles: WHISPERING[id] };
      const codes = await codesSeen({ ...setup, ...WAYS[way] }, 'all', draw, (table) => {
        const { prompt, name, eyes, phase } = table.step;
        if (prompt === 'whisper' && !eyes) {
          expect(table.is('tableCode'), `${id} ${way} ${name}`).toBe(true);
          reached.add(name);
        }
        return phase === 'end';
      });
      for (const code of codes) {
        expect(code.words.at(-1)).toBe('phones.scan');
        expect(code.words.join()).not.toMatch(/shoulder|passRound|closeEyes/);
      }
    }
  expect([...reached]).toEqual(
    expect.arrayContaining(['lovers', 'look', 'newWolves', 'wildChild'])
  );
});

import { standingOf } from '../../src/lib/record/standing';
import { LONG_NAMES, NAMES } from '../helpers/games';
import { fouls, night, removal, speeches, sportGame, vote } from '../helpers/sport';
import { axeViolations, misfits, SCREENS } from './helpers/looks';
import { seating, typeNames } from './helpers/seating';
import { expect, test } from './helpers/test';

const spoken = (sounds) => sounds.flatMap(({ speech }) => speech ?? []);

/** A judge's fingers and eyes. */
function judgeAt(table) {
  const { page } = table;
  return {
    clock: page.getByRole('timer'),
    nominees: page.getByRole('list', { name: table.t('judge.nominees') }).locator('b'),
    says: (phrase) => expect(page.locator(`[data-say="say.judge.${phrase}"]`)).toBeVisible(),
    async goOn(times = 1) {
      for (let tap = 0; tap < times; tap++) await table.tap(table.main);
    },
    async foul(seat, times = 1) {
      for (let tap = 0; tap < times; tap++) await table.tap(page.locator(`[data-foul="${seat}"]`));
    },
    async seats(...seats) {
      for (const seat of seats) await table.tap(table.seat(seat));
    },
    hands: (count) =>
      table.tap(page.locator('.pad').getByRole('button', { name: String(count), exact: true }))
  };
}

test('a judge runs a game with a split vote, a third and a fourth foul and a best move', async ({
  table,
  page
}) => {
  const judge = judgeAt(table);
  await table.sitAt(sportGame({ deal: 'cards', roles: Array(10).fill(null) }));
  await judge.goOn();
  await judge.seats(10, 8, 9, 7);
  await judge.says('planning');
  await judge.goOn(4);

  // A foul keeps the speech, its clock and its nomination.
  await judge.seats(8);
  await table.pass(2000);
  await judge.foul(2, 3);
  await expect(page.getByRole('status').filter({ hasText: 'a third foul' })).toContainText('No. 2');
  await expect(judge.clock).not.toHaveText(/1:00|0:5[89]/);
  await judge.goOn();
  await judge.says('lostSpeech');
  await judge.seats(3);
  await expect(judge.nominees).toHaveText(['8', '3']);
  await judge.goOn(9);

  await judge.says('nominees');
  await judge.hands(5);
  await table.tap('judge.tie');
  await judge.says('tie');
  await judge.goOn(2);
  await judge.says('revote');
  await judge.hands(5);
  await judge.goOn();
  await judge.says('removeAll');
  await judge.hands(5);
  await judge.says('stay.fewHands');

  await judge.goOn();
  await judge.seats(1, 7);
  await expect(page.locator('[data-secret]')).toHaveText('The Sheriff');
  await judge.goOn();
  await judge.seats(9);
  await expect(page.locator('[data-secret]')).toHaveText('Black');
  await judge.goOn();
  await judge.says('bestMove');
  await judge.seats(8, 9, 4);
  await judge.goOn(2);

  // The fourth falls in the victim's last words, which go on, through a reload too.
  await judge.foul(2);
  await table.reload();
  await table.tap('home.resume');
  await judge.says('lastWords');
  await expect(page.getByText(table.t('judge.noVote'))).toBeVisible();
  await judge.goOn();
  await judge.seats(9);
  await judge.goOn(7);
  await table.tap('judge.toNight');
  await judge.says('stay.cancelled');

  await judge.goOn();
  await judge.seats(7);
  await table.tap('judge.noCheck');
  await judge.goOn();
  await judge.seats(10);
  await judge.goOn(3);
  await table.tap('judge.sanction');
  await table.tap(page.getByRole('dialog').getByRole('button', { name: NAMES[2] }));
  await table.tap('conduct.expel');
  await table.tap('conduct.confirm');
  await judge.says('stop');
  await judge.goOn();
  await judge.says('wins.black');

  expect(standingOf(await table.stored()).standing).toMatchObject({
    fouls: [0, 4, 0, 0, 0, 0, 0, 0, 0, 0],
    deaths: [
      { seat: 1, cause: 'mafia' },
      { seat: 2, cause: 'foul' },
      { seat: 7, cause: 'mafia' },
      { seat: 3, cause: 'foul' }
    ],
    result: { side: 'mafia', winners: [8, 9, 10] }
  });
  await judge.goOn();
  await table.tap('recap.title');
  await expect(page.locator('.story')).toContainText('Hands for removing them all: 5.');
  await expect(page.locator('.story')).toContainText(/The best move: No.\s8/);
  await expect(page.locator('.story')).not.toContainText(table.t('say.noVotes'));
});

test('set-up seats ten by lot, offers no tablet moderator, and deals on the tablet @long', async ({
  table,
  page
}) => {
  const names = NAMES.slice(0, 10);
  await table.open();
  await table.tap('home.new');
  await table.choose('setup.moderator.tablet');
  await table.choose('sport:shortName');
  await expect(table.radio('setup.moderator.tablet')).toBeDisabled();
  await expect(page.locator('[data-chair]')).toHaveCount(10);
  await typeNames(table, names);
  await table.tap('setup.drawSeats');
  const drawn = await seating(page);
  // The lot leaves all ten where they were once in 3,628,800 times.
  expect(drawn).not.toEqual(names);
  expect(drawn.toSorted()).toEqual(names.toSorted());

  await table.tap(table.main);
  await table.seat(1).waitFor();
  const { format, moderator, players } = await table.stored();
  expect([format, moderator, players.map(({ name }) => name)]).toEqual([3, 'host', drawn]);
  expect(await table.look(3)).toContain(table.t(`sport:does.${players[2].role}`));
});

test('the town screen shows fouls, but no nominee before the vote and no shot before dawn @long', async ({
  table,
  context,
  site
}) => {
  const judge = judgeAt(table);
  const moves = [...fouls(5, 2), ...speeches(1, { 1: 4, 2: 6 }).slice(0, 9)];
  await table.sitAt(sportGame({ moves, progress: { step: 'speech.10' } }));
  const town = await context.newPage();
  await town.goto(`${site.url}town/`);
  await expect(town.locator('[data-seat="5"]')).toContainText('Fouls: 2');
  await expect(town.locator('.suspect')).toHaveCount(0);
  await judge.goOn();
  await expect(town.locator('.suspect')).toHaveCount(2);
  await judge.hands(7);
  await judge.goOn(3);
  await judge.seats(1);
  await expect(town.locator('[data-say="say.judge.check.don"]')).toBeVisible();
  await expect(town.locator('.dead .number')).toHaveText(['4']);
});

test('the count runs from 1 to 10 through a foul, and is spoken only if asked for @long', async ({
  table,
  sounds
}) => {
  const judge = judgeAt(table);
  await table.sitAt(sportGame({ moves: speeches(1) }));
  await judge.goOn();
  await table.tap('judge.count');
  await table.pass(3000);
  await judge.foul(4);
  await table.passUntil(async () => (await judge.clock.innerText()) === '10');
  expect(spoken(sounds)).toEqual([]);
  await table.tap('judge.countAloud');
  await table.passUntil(() => spoken(sounds).length === 10);
  expect(spoken(sounds).join(' ')).toBe(
    'One. Two. Three. Four. Five. Six. Seven. Eight. Nine. Ten.'
  );
});

const ALL = speeches(1, Object.fromEntries(NAMES.map((_, index) => [index + 1, 10 - index])));
const TIED = [...speeches(1, { 1: 2, 2: 3 }), vote({ 2: 5, 3: 5 })];
const SHOT = [...speeches(1), ...night(1, 7, 8)];

for (const [step, moves] of Object.entries({
  'planning.mafia': [],
  'speech.10': [...fouls(10, 2), ...ALL.slice(0, 9)],
  vote: ALL,
  'tieSpeech.2': TIED,
  removeAll: [...TIED, TIED.at(-1)],
  'shot.mafia': [...speeches(1), removal(4)],
  'answer.don': SHOT.slice(0, -1),
  'bestMove.victim': SHOT,
  news: [...SHOT, { type: 'bestMove', seats: [8, 9, 10] }]
})) {
  test(`the judge’s ${step} fits every screen in Russian, and passes axe @long`, async ({
    table,
    page
  }) => {
    await table.prefer({ language: 'ru' });
    await table.sitAt(sportGame({ names: LONG_NAMES, moves, progress: { step } }));
    await table.tap('bar.show');
    await judgeAt(table).foul(10);
    for (const [name, size] of Object.entries(SCREENS)) {
      await page.setViewportSize(size);
      await expect.poll(() => misfits(page, { whole: true }), name).toEqual([]);
    }
    expect(await axeViolations(page)).toEqual([]);
  });
}

test('a ruling covers no seat and no foul button @long', async ({ table, page }) => {
  await table.prefer({ language: 'ru' });
  await table.sitAt(sportGame({ names: LONG_NAMES, progress: { step: 'speech.1' } }));
  const covered = (ruling) => {
    const over = ruling.getBoundingClientRect();
    return [...document.querySelectorAll('.piece, .plate, [data-foul]')]
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < over.right && right > over.left && top < over.bottom && bottom > over.top;
      })
      .map((part) => part.textContent);
  };
  const sizes = [
    ...Object.values(SCREENS),
    { width: 1024, height: 768 },
    { width: 1024, height: 1366 }
  ];
  for (const [index, size] of sizes.entries()) {
    await page.setViewportSize(size);
    await judgeAt(table).foul(index + 2, 3);
    expect(await page.locator('.ruling:visible').evaluate(covered), `${size.width}`).toEqual([]);
  }
});

test('a lost speech is marked until the table knows that its player is out @long', async ({
  table
}) => {
  const moves = [...speeches(1).slice(0, 9), ...fouls(1, 3), ...fouls(2, 3), speeches(1).at(-1)];
  const mark = (seat) => table.seat(seat).locator('.marker');
  await table.sitAt(sportGame({ moves: [...moves, night(1)[0]], progress: { step: 'check.don' } }));
  await expect(mark(2)).toHaveCount(1);
  await judgeAt(table).foul(2);
  await expect(mark(2)).toHaveCount(0);
  await expect(mark(1)).toHaveCount(1);
});

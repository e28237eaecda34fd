import AxeBuilder from '@axe-core/playwright';
import { demoLog } from '../../src/lib/chart/demo';
import { seeded } from '../../src/lib/engine/chance';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { randomSetup } from '../../scripts/simulate/random';
import { Device } from './helpers/device';
import { NAMES, savedGame } from '../helpers/games';
import { SCREENS } from './helpers/looks';
import { expect, test } from './helpers/test';

const state = (page, path) => page.locator(`[data-state="${path}"]`);
const lit = (page) =>
  page
    .locator('.state.active')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.state).sort());
const expectLit = (page, { lights }) =>
  expect.poll(() => lit(page)).toEqual([...lights.active].sort());
const current = (page) => page.locator('li [aria-current="step"]');
const boxOf = (page, path) => state(page, path).locator('> rect').first().boundingBox();
const goTo = (page, index) =>
  page
    .locator('li button')
    .filter({ has: page.locator(`.number:text-is("${index + 1}")`) })
    .click();

for (const rules of ['azerbaijani', 'classic'])
  test(`the ${rules} demo steps, goes back, plays and pauses, offline @offline @long`, async ({
    table,
    page
  }) => {
    const log = demoLog(rules, 5);
    await table.open();
    await table.goOffline();
    await table.tap('home.chart');
    await page.getByLabel(table.t('chart.rules')).selectOption(rules);
    await page.getByLabel(table.t('chart.seed')).fill('5');
    await page.keyboard.press('Enter');
    await expect(
      page.getByText(table.t('chart.place', { number: 1, total: log.length }))
    ).toBeVisible();

    for (let index = 1; index <= 20; index++) {
      await table.button('chart.step').click();
      await expectLit(page, log[index]);
      await expect(state(page, log[index].step).locator('> rect')).toBeInViewport({ ratio: 0.99 });
    }
    await table.tap('chart.back');
    await expectLit(page, log[19]);

    await table.tap('chart.play');
    await table.pass(5000);
    await table.tap('chart.pause');
    const reached = Number(await current(page).locator('.number').innerText()) - 1;
    expect(reached).toBeGreaterThan(21);
    await table.pass(5000);
    await expectLit(page, log[reached]);
    await table.tap('chart.last');
    await expect(state(page, `${rules}.over.cards`)).toHaveClass(/active/);
  });

test('any legal event can be sent, an illegal one says why not, and the demo can be had back @long', async ({
  table,
  page
}) => {
  const log = demoLog('azerbaijani', 1);
  const day = log.findIndex(({ step }) => step.endsWith('discussion'));
  const mafioso = log[0].event.setup.roles.indexOf('mafioso') + 1;
  await table.open('chart/?seed=1');
  await goTo(page, day);
  await table.tap('chart.compose');
  const dialog = page.getByRole('dialog');

  await table.tap(dialog.getByRole('button', { name: table.t('chart.word.nominate') }));
  await dialog.getByLabel(table.t('chart.word.target')).selectOption('1');
  await expect(dialog).toContainText(table.t('fault.notAllowed', { seat: 1, move: 'nominate' }));
  await expect(table.button('chart.send')).toBeDisabled();

  await table.tap(dialog.getByRole('button', { name: table.t('chart.word.showCard') }));
  await dialog.getByLabel(table.t('chart.word.by'), { exact: false }).selectOption(String(mafioso));
  await table.tap('chart.send');
  await expect(state(page, 'azerbaijani.playing.aftermath.announcing')).toHaveClass(/active/);
  await table.tap('chart.step');
  await expect(state(page, 'azerbaijani.over.winners')).toHaveClass(/active/);

  await table.tap('chart.restore');
  await expectLit(page, log[day]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('the chart pans, pinches and folds, and the keyboard does the same @long', async ({
    table,
    page
  }) => {
    await table.open('chart/?rules=classic');
    const touch = await page.context().newCDPSession(page);
    async function gesture(from, to) {
      const points = (fingers) => fingers.map(([x, y], id) => ({ x, y, id }));
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: points(from)
      });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: points(to) });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const start = await boxOf(page, 'classic.deal');
    const deal = (field) => expect.poll(async () => (await boxOf(page, 'classic.deal'))[field]);

    await gesture([[400, 600]], [[300, 500]]);
    await deal('x').toBeCloseTo(start.x - 100, 0);
    await expect(table.button('chart.follow')).toHaveAttribute('aria-pressed', 'false');
    await gesture(
      [
        [300, 500],
        [500, 500]
      ],
      [
        [350, 500],
        [450, 500]
      ]
    );
    await deal('width').toBeCloseTo(start.width / 2, 0);

    await table.tap('chart.follow');
    await page.getByRole('img', { name: table.t('chart.picture') }).press('ArrowDown');
    await deal('y').toBeCloseTo(start.y - 80, 0);
    await page.keyboard.press('+');
    await deal('width').toBeCloseTo(start.width * 1.25, 0);

    await table.tap('chart.fit');
    const fold = page.locator('[data-fold="classic.night"]');
    await fold.tap();
    await expect(state(page, 'classic.night.mafia')).toHaveCount(1);
    await table.tap('chart.fit');
    await fold.tap();
    await expect(state(page, 'classic.night.mafia')).toHaveCount(0);
    await goTo(page, 4);
    await expect(state(page, 'classic.night')).toHaveClass(/folded.*active/);
    await page
      .getByRole('button', { name: table.t('chart.word.night'), exact: true, expanded: false })
      .press('Enter');
    await expect(state(page, 'classic.night.mafia.choosing')).toHaveClass(/active/);
    await table.tap('chart.fitPhase');
    await expect(state(page, 'classic.night').locator('> rect')).toBeInViewport({ ratio: 0.99 });
  });
});

test('the whole-phase view fits each phase as the game reaches it, with names that can be read @long', async ({
  table,
  page
}) => {
  const log = demoLog('azerbaijani', 1);
  const goToPhase = (phase) =>
    goTo(
      page,
      log.findIndex(({ step }) => step.includes(`.${phase}.`))
    );
  const smallestType = (phase) =>
    phase.locator('text').evaluateAll((all) => {
      const sizeOf = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
      return Math.min(...all.map(sizeOf));
    });
  await table.open('chart/?seed=1');
  await goToPhase('day');
  await table.tap('chart.fitPhase');
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    for (const name of ['night', 'day']) {
      const phase = state(page, `azerbaijani.playing.${name}`);
      await goToPhase(name);
      await page.locator('.window').scrollIntoViewIfNeeded();
      await expect(phase.locator('> rect')).toBeInViewport({ ratio: 0.99 });
      if (size !== SCREENS.phone) await expect.poll(() => smallestType(phase)).toBeGreaterThan(9);
    }
  }
});

test("the night has the deck's regions, and own roles go by their names @long", async ({
  table,
  page
}) => {
  const titles = page.locator('.region > .title');
  const name = '<b>Шшшшш</b> WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW';
  const customRoles = [
    { id: 'custom-a', name, side: 'town', ability: 'kill', nights: 'even' },
    { id: 'custom-b', name: 'Priest', side: 'town', ability: 'block', meets: true }
  ];
  const roles = ['mafia', 'custom-a', 'custom-b', 'custom-b', 'citizen', 'citizen'];
  const moves = [{ type: 'act', role: 'custom-b', target: 5 }];
  await table.store({ ...savedGame({ rules: 'classic', roles, moves }), format: 2, customRoles });
  await table.open('chart/?game=test-game');
  await expect(titles).toHaveText(['Priest', 'mafia', `${name.slice(0, 32)}…`]);
  await page.locator('li .move', { hasText: 'act' }).click();
  await expect(state(page, 'classic.night.custom-b.chosen')).toHaveClass(/active/);
  await expect(page.locator('.region .arrow.taken')).toHaveText(['act']);
  await expect(state(page, 'classic.night.custom-a').locator('.date.wakes')).toHaveText([
    '2',
    '4',
    '6'
  ]);
  const [title, order] = await Promise.all(
    ['.title', '.order'].map((part) =>
      state(page, 'classic.night.custom-a')
        .locator(`> ${part}`)
        .evaluate((text) => text.getBBox().x + text.getBBox().width)
    )
  );
  expect(title).toBeLessThan(order - 20);
  await goTo(page, 4);
  await expect(page.locator('.now')).toContainText(table.t('chart.called', { role: 'Priest' }));

  await table.open('chart/?rules=classic&seed=2');
  await page.getByLabel(table.t('chart.deck'), { exact: true }).selectOption('all');
  await expect(page).toHaveURL(/deck=all/);
  const log = demoLog('classic', 2, 'all');
  const brewing = log.findIndex(({ step }) => step.endsWith('witch.choosing'));
  await goTo(page, brewing);
  await expect(titles).toHaveCount(13);
  await expectLit(page, log[brewing]);
  await table.tap('chart.compose');
  await page.getByRole('dialog').getByLabel('poison').selectOption('3');
  await table.tap('chart.send');
  await expect(current(page)).toContainText(table.t('common.seat', { seat: 3 }));
  await expect(state(page, 'classic.night.witch.chosen')).toHaveClass(/active/);
});

test('a stored game is stepped through with its names, and a damaged one as far as it goes @long', async ({
  table,
  page
}) => {
  const draw = seeded(3);
  const { players, moves, options } = asRecord(
    [...randomGame(randomSetup('classic', 8, draw), draw)].at(-1)
  );
  const game = {
    rules: 'classic',
    roles: players.map(({ role }) => role),
    options,
    moderator: 'tablet',
    status: 'finished'
  };
  await table.store(
    savedGame({ ...game, moves }),
    savedGame({ ...game, id: 'damaged', moves: [moves[0], { type: 'dance' }] })
  );
  const before = await table.rows();

  await table.open('chart/?game=test-game');
  await expect(state(page, 'classic.deal')).toHaveClass(/active/);
  await expect(page.locator('li .move')).toHaveText(['start', ...moves.map(({ type }) => type)]);
  await expect(page.locator('ol')).toContainText(
    NAMES[moves.find(({ target }) => target).target - 1]
  );
  await table.tap('chart.last');
  await expect(state(page, 'classic.over')).toHaveClass(/active/);

  await table.open('chart/?game=damaged');
  await expect(page.getByRole('alert')).toContainText(
    table.t('fault.unknownMove', { move: '"dance"' })
  );
  await expect(page.locator('li .move')).toHaveCount(2);
  await table.open('chart/?game=nowhere');
  await expect(page.getByText(table.t('chart.missing'))).toBeVisible();
  expect(await table.rows()).toEqual(before);
});

test('the chart follows a game in another window, through an undo, without disturbing it @long', async ({
  table,
  page
}) => {
  await table.sitAt(savedGame());
  table.everyoneLooks = false;
  await table.tap('bar.menu');
  await table.tap('home.chart');
  const opened = page.context().waitForEvent('page');
  await table.tap('chart.newWindow');
  const other = new Device(await opened, table.site);
  await other.drawn();
  await table.tap('common.back');

  async function expectStep(path) {
    await table.pass(1000);
    await expect(state(other.page, `azerbaijani.playing.${path}`)).toHaveClass(/active/);
  }
  await table.play(({ step }) => step.awaits === 'protect');
  await expectStep('introduction.mayor.choosing');
  await table.play(({ step }) => step.name === 'discussion');
  await expectStep('day.seekingSuspects.discussion');
  await table.tap('bar.undo');
  await expectStep('introduction.traitor.sleeping');
  await expect(other.page.getByText(table.t('chart.live'))).toBeVisible();
});

test('a game that the tablet moderates is behind the gate, which leaves its mark @long', async ({
  table,
  page
}) => {
  await table.store(savedGame({ moderator: 'tablet', progress: { step: 'deal', marks: [] } }));
  await table.open('chart/?game=test-game');
  await expect(page.getByRole('dialog')).toContainText(table.t('gate.chart'));
  await table.tap('common.cancel');
  await table.pass(2000);
  await expect(page.locator('[data-state], ol')).toHaveCount(0);
  expect((await table.stored()).progress.marks).toEqual([]);

  await table.tap('gate.open');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await expect(state(page, 'azerbaijani.deal')).toHaveClass(/active/);
  expect((await table.stored()).progress.marks).toEqual(['chart']);
});

for (const [width, height] of [
  [1180, 820],
  [820, 1180],
  [390, 844]
])
  test(`at ${width}×${height} the chart is accessible, legible, and no word spills from its state @long`, async ({
    table,
    page
  }) => {
    await page.setViewportSize({ width, height });
    const audit = async () =>
      (
        await new AxeBuilder({ page })
          .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
          .analyze()
      ).violations;
    for (const rules of ['azerbaijani', 'classic']) {
      await table.open(`chart/?rules=${rules}`);
      const closed = page.getByRole('button', { expanded: false });
      await expect(closed.first()).toBeVisible();
      while ((await closed.count()) > 0) await closed.first().click();
      await table.tap('chart.follow');
      await page.evaluate(() => document.fonts.ready);
      const spilt = await page.locator('.state > text').evaluateAll((lines) =>
        lines
          .filter((line) => {
            const wall = line.parentNode
              .querySelector(':scope > rect, :scope > .divider')
              .getBBox();
            return line.getBBox().x + line.getBBox().width > wall.width - 6;
          })
          .map(({ textContent }) => textContent)
      );
      expect(spilt).toEqual([]);
    }
    const scale = await state(page, 'classic.deal').evaluate((box) => box.getScreenCTM().a);
    expect(13 * scale).toBeGreaterThan(11.5);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await audit()).toEqual([]);
    await goTo(page, 3);
    await table.tap('chart.compose');
    expect(await audit()).toEqual([]);
  });

const showChart = (table, chart) =>
  table.tap(table.page.getByRole('radio', { name: table.t(`chart.of.${chart}`) }));

test('another window watches the tablet call a role, wait and time out @long', async ({
  table,
  page
}) => {
  await table.sitAt(
    savedGame({ rules: 'classic', moderator: 'tablet', progress: { step: 'village' } })
  );
  const other = new Device(await page.context().newPage(), table.site);
  await other.open('chart/?game=test-game');
  await expect(other.page.getByRole('radio')).toHaveCount(0);
  await other.tap(other.page.getByRole('dialog').locator('.main'));
  const isLit = (path) => other.page.locator(`.active[data-state="${path}"]`).isVisible();

  await showChart(other, 'moderator');
  await table.tap(table.main);
  for (const path of ['pausing', 'timedTurn.choosing', 'timedTurn.reminding', 'timedTurn.closing'])
    await table.passUntil(() => isLit(`moderator.moderating.script.${path}`));
  await showChart(other, 'saver');
  await table.passUntil(() => isLit('saver.keepingUp.saved'));
  await showChart(other, 'table');
  await table.tap('menu.pause');
  await table.passUntil(() => isLit('table.open.cover.covered.away'));
});

test('the demo runs the charts of a table by itself, and saves nothing @long', async ({
  table,
  page
}) => {
  await table.open('chart/?rules=classic');
  await showChart(table, 'moderator');
  await table.passUntil(() => page.locator('.active[data-state$="timedTurn.closing"]').isVisible());
  expect(
    (await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa']).analyze()).violations
  ).toEqual([]);
  expect([await table.rows(), table.sounds]).toEqual([[], []]);
});

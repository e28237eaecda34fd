import { writeTournamentFile } from '../../src/lib/tournament/file';
import { savedGame } from '../helpers/games';
import { gamesOf, plannedTournament } from '../helpers/tournaments';
import { Organiser } from './helpers/organiser';
import { expect, test } from './helpers/test';

// An installed app on an iPad, where `window.open` opens nothing.
test.use({
  hasTouch: true,
  userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.4 Safari/605.1.15'
});
test.beforeEach(({ context }) => context.addInitScript(() => (window.open = () => null)));

const ROLES = ['mafia', 'doctor', 'citizen', 'citizen', 'citizen', 'citizen', 'citizen'];
const morning = (moderator) =>
  savedGame({
    rules: 'classic',
    moderator,
    roles: ROLES,
    moves: [
      { type: 'attack', target: 3 },
      { type: 'save', target: 4 }
    ],
    progress: { step: 'news' }
  });

async function mirror(table) {
  await table.tap('bar.menu');
  await table.tap('town.title');
  await expect(table.button('town.open')).toHaveCount(0);
  await table.tap('mirror.open');
  await expect(table.button('mirror.leave')).toBeVisible();
}

async function leave(table) {
  await table.tap('mirror.leave');
  await table.tap('mirror.stopped');
}

/** Notes, at every change of the page however brief, each living seat that names its role. */
const watchTv = (page) =>
  page.evaluate(() => {
    window.leaks = [];
    const look = () => {
      for (const seat of document.querySelectorAll('[data-seat="1"], [data-seat="2"]'))
        if (/Mafi|Doctor/.test(seat.textContent)) window.leaks.push(seat.textContent);
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
    look();
  });

test('a host runs a day from the mirrored town screen, which stops before the night @long', async ({
  table,
  page
}) => {
  await table.sitAt(morning('host'));
  await table.tap('bar.show');
  await expect(table.seat(2)).toContainText('Doctor');
  await mirror(table);
  await watchTv(page);
  await expect(table.button('bar.menu')).toHaveCount(0);

  table.plan = [{ type: 'vote', tally: { 5: 4 } }];
  const { game } = await table.play(({ step }) => step.phase === 'night');
  expect(game.deaths.map(({ seat }) => seat)).toEqual([3, 5]);
  await expect(page.getByText(table.t('mirror.secretTitle'))).toBeVisible();
  expect(await page.evaluate('leaks')).toEqual([]);

  await table.reload();
  await expect(page.getByText(table.t('mirror.secretTitle'))).toBeVisible();
  await leave(table);
  await expect(page.locator('[data-seat]')).toHaveCount(0);
  await table.tap('home.resume');
  await expect(page.locator('[data-scene="dusk"]')).toBeVisible();
});

test('with no host, the night waits behind the town screen, and a visit by day changes nothing @long', async ({
  table,
  page
}) => {
  await table.sitAt(morning('tablet'));
  await mirror(table);
  const before = await table.stored();
  await leave(table);
  await expect(page.locator('[data-scene="news"]')).toBeVisible();
  expect(await table.stored()).toEqual(before);

  await mirror(table);
  table.plan = [{ type: 'vote', tally: { 5: 4 } }];
  const { record } = await table.play(({ step }) => step.phase === 'night');
  await table.skip(120_000);
  expect(await table.stored()).toEqual(record);
});

test("a tournament's standings are shown in this window, and lead back to it @long", async ({
  table,
  page
}) => {
  const organiser = new Organiser(table);
  const cup = plannedTournament();
  const games = new Map(gamesOf(cup, 2).map((game) => [game.id, game]));
  await table.open('tournaments/');
  await organiser.receive(Buffer.from(writeTournamentFile(cup, games)));
  await table.tap(page.locator('a.panel'));
  await organiser.tab('standings');
  const names = (await organiser.standings()).map(({ name }) => name);
  await table.tap('town.title');
  await table.tap('mirror.open');
  await expect(page.locator('.town li bdi')).toHaveText(names);
  await table.reload();
  await leave(table);
  await expect(page).toHaveURL(/tournament\/\?id=cup/);
});

test('a table whose screen cannot be kept on is told of Auto-Lock at the deal, once @long', async ({
  table,
  page
}) => {
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await table.sitAt(savedGame());
  await expect(page.getByRole('dialog')).toContainText(table.t('awake.apple'));
  await table.tap('awake.onward');
  await table.reload();
  await table.tap('home.resume');
  await table.look(1);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

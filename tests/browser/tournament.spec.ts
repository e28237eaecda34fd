import { NAMES } from '../helpers/games';
import { listen } from './helpers/ears';
import { chooseFile } from './helpers/files';
import { Organiser } from './helpers/organiser';
import { Table } from './helpers/table';
import { expect, test } from './helpers/test';

/** From the first night to the protocol: the game is lost by this seat's forfeit in the first speech. */
async function playToForfeit(device, name) {
  await device.play(async ({ step }) => step.awaits === 'nominate');
  await device.tap('judge.sanction');
  await device.tap(device.page.getByRole('dialog').getByRole('button', { name }));
  await device.tap('conduct.forfeit');
  await device.tap('conduct.confirm');
  await device.play();
  await device.tap('protocol.title');
  await device.button('protocol.correct').waitFor();
}

test('a tournament of 20 players on two devices, from the plan to the final table @long', async ({
  table: desk,
  page,
  context,
  browser,
  site,
  errors
}) => {
  const other = await browser.newContext({ serviceWorkers: 'block' });
  other.on('weberror', (error) => errors.push(error.error().stack));
  await other.clock.install();
  await listen(other, 'works');
  const tablet = new Table(await other.newPage(), site);
  const [organiser, judge] = [new Organiser(desk), new Organiser(tablet)];
  const { t } = desk;
  /** Each player's points, worked out beside the app. */
  const totals = {};
  function note(names, points) {
    for (const [index, name] of names.entries())
      totals[name] = (totals[name] ?? 0) + (points[index] ?? 0);
  }
  const totalsOf = (rows) => Object.fromEntries(rows.map(({ name, total }) => [name, total]));
  const nearly = () =>
    Object.fromEntries(
      Object.entries(totals).map(([name, total]) => [name, expect.closeTo(total, 4)])
    );

  await test.step('the plan, through a reload, and out to the second device', async () => {
    await desk.open();
    await desk.tap('home.tournaments');
    await desk.tap('tournament.new');
    await organiser.type(t('plan.name'), 'Spring Cup');
    await desk.tap('setup.paste');
    await page.locator('textarea').fill(NAMES.slice(0, 20).join('\n'));
    await desk.tap('setup.addPasted', { count: 20 });
    await page.getByLabel(t('plan.apart.one')).selectOption('Maya');
    await page.getByLabel(t('plan.apart.other')).selectOption('Tom');
    await organiser.count('plan.rounds', 2);
    await desk.reload();
    await expect(page.getByText(t('plan.equal', { games: 2 }))).toBeVisible();
    await organiser.makePlan();
    for (const round of [2, 1]) {
      await organiser.round(round);
      const names = await organiser.names(1);
      expect(names.includes('Maya')).toBe(!names.includes('Tom'));
    }
    await tablet.open('tournaments/');
    await judge.receive(await organiser.download(), t('arrival.new'));
    await tablet.tap(tablet.page.getByRole('link', { name: 'Spring Cup' }));
    await judge.table(2).waitFor();
    expect(await judge.names(2)).toEqual(await organiser.names(2));
  });

  await test.step('round 1: the tablet deals at one table, and real cards at the other', async () => {
    const first = await organiser.names(1);
    await organiser.at(1, 'setup.start');
    await desk.seat(1).waitFor();
    const { players } = await desk.stored();
    expect(players.map(({ name }) => name)).toEqual(first);
    desk.everyoneLooks = false;
    await playToForfeit(desk, players.find(({ role }) => role === 'don').name);
    note(
      first,
      players.map(({ role }) => ({ don: -1, mafia: 0 })[role] ?? 1)
    );
    await organiser.done();

    const second = await judge.names(2);
    await judge.at(2, 'tournament.realCards');
    await tablet.seat(1).waitFor();
    await tablet.tap(tablet.main);
    for (const seat of [1, 2, 3, 4]) await tablet.tap(tablet.seat(seat));
    await playToForfeit(tablet, second[9]);
    await judge.give('awards', 1, '0,3');
    note(second, [1.3, 1, 1, 0, 0, 0, 0, 0, 0, -1]);
    await judge.done();

    const file = await judge.download();
    await organiser.receive(file, t('import.fresh', { count: 1 }));
    await expect(organiser.table(2)).toContainText('1.30');
    const again = await chooseFile(desk, file);
    await expect(again).toContainText(t('import.known', { count: 1 }));
    await expect(again.locator('.main')).toBeDisabled();
    await desk.tap('common.cancel');
  });

  await test.step('round 2: a substitute, paper sheets, a correction and a conflict', async () => {
    await organiser.round(2);
    const going = (await organiser.names(1))[9];
    const [busy] = await organiser.names(2);
    await organiser.tab('players');
    await desk.tap(page.getByRole('button', { name: going }));
    await organiser.type(t('entrant.who'), busy);
    await desk.tap('entrant.seat');
    await expect(page.getByRole('alert')).toHaveText(t('entrant.busy'));
    await organiser.type(t('entrant.who'), 'Zed');
    await desk.tap('entrant.seat');
    await desk.tap('entrant.notNow');
    await organiser.tab('games');
    const names = await organiser.names(1);
    expect(names[9]).toBe('Zed');
    await organiser.at(1, 'protocol.fromPaper');
    await organiser.writeSheet({ side: 'black', firstShot: 5, blacksNamed: 2, removed: 6 });
    note(names, [1, 1, 1, 0, 0.25 + 0.1, -0.5]);
    await organiser.done();

    // Both type in the second table's sheet, and the organiser has the winner wrong.
    await organiser.at(2, 'protocol.fromPaper');
    await organiser.writeSheet({ side: 'black' });
    await organiser.done();
    await judge.at(2, 'protocol.title');
    await judge.give('penalties', 5, '0.2');
    await judge.done();
    note(await judge.names(2), [0, 0, 0, 0, -0.2]);
    await judge.round(2);
    await judge.at(2, 'protocol.fromPaper');
    await judge.writeSheet({ side: 'red' });
    await judge.done();
    note(await judge.names(2), [0, 0, 0, 1, 1, 1, 1, 1, 1, 1]);

    const preview = await chooseFile(desk, await judge.download());
    await expect(preview).toContainText(t('arrival.earlier'));
    await expect(preview).toContainText(t('arrival.corrected', { games: 1 }));
    await expect(preview.getByRole('row', { name: 'Winner Black Red' })).toBeVisible();
    await desk.tap(preview.getByRole('switch', { name: t('import.replace') }));
    await desk.tap(preview.locator('.main'));
    await expect(organiser.table(2)).toContainText(t('say.judge.wins.red'));
  });

  const town = await context.newPage();
  const heats =
    await test.step('the standings, on the town screen too, until they are hidden', async () => {
      await town.goto(`${site.url}town/`);
      await organiser.tab('standings');
      const rows = await organiser.standings();
      expect(totalsOf(rows)).toEqual(nearly());
      await desk.tap(page.getByRole('switch', { name: t('tournament.onTown') }));
      await expect(town.locator('li bdi')).toHaveText(rows.map(({ name }) => name));
      await expect(town.getByText('Ci 0.10')).toBeVisible();
      await desk.tap(page.getByRole('switch', { name: t('tournament.hide') }));
      await expect(town.getByText(t('tournament.hidden'))).toBeVisible();
      await expect(page.locator('.figures')).toHaveCount(0);
      expect(await town.evaluate(() => JSON.stringify(localStorage))).not.toContain(rows[0].name);
      return rows;
    });

  await test.step('a final of double weight, judged on the second device', async () => {
    await desk.tap('tournament.peek');
    await desk.tap('plan.final');
    await organiser.type(t('plan.weight'), '2');
    await organiser.count('plan.rounds', 1);
    await organiser.makePlan();
    const finalists = await organiser.names(1);
    expect(finalists.toSorted()).toEqual(
      heats
        .slice(0, 10)
        .map(({ name }) => name)
        .sort()
    );

    await judge.receive(await organiser.download(), t('arrival.later'));
    await tablet.tap('plan.stageName.final');
    await judge.at(1, 'protocol.fromPaper');
    await judge.writeSheet({ side: 'red', firstShot: 5, blacksNamed: 3 });
    await judge.done();
    note(finalists, [0, 0, 0, 2, 2 * 1.55, 2, 2, 2, 2, 2]);
    await organiser.receive(await judge.download(), t('arrival.same'));

    await organiser.tab('standings');
    await desk.tap(page.getByRole('switch', { name: t('tournament.hide') }));
    const rows = await organiser.standings();
    expect(totalsOf(rows)).toEqual(nearly());
    expect(
      rows
        .slice(0, 10)
        .map(({ name }) => name)
        .sort()
    ).toEqual(finalists.toSorted());
    await expect(town.locator('li bdi')).toHaveText(rows.map(({ name }) => name));
    const csv = String(await organiser.download('csv.standings'));
    expect(csv).toContain(`"Final",1,"${finalists[4]}",1,1,0.5,0.05,1.55,0,1,""\r\n`);
  });
  await other.close();
});

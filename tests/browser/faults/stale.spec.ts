// Nothing may be written, exported or printed from a copy that is older than what the user has made.
import { NAMES } from '../../helpers/games';
import { gamesOf, plannedTournament } from '../../helpers/tournaments';
import { setDraft } from '../helpers/deck';
import { downloaded } from '../helpers/files';
import { openTournament, Organiser } from '../helpers/organiser';
import { expect, test } from '../helpers/test';
import { anotherWindow } from '../helpers/windows';

test.use({ hasTouch: true });

const CUP = plannedTournament();
const kept = (page, key) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`mafia-moderator.${key}`)), key);
const cardAt = ({ page, t }, seat, role) =>
  page
    .getByRole('group', { name: t('common.seat', { seat }), exact: true })
    .getByRole('button', { name: t(`sport:role.${role}`), exact: true });

/** As windows that are frozen, they hear nothing of one another. */
const deafen = (context) =>
  context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    addEventListener('storage', (event) => event.stopImmediatePropagation());
  });

test('Print and Export wait for the field that was just typed @long', async ({ table, page }) => {
  const organiser = await openTournament(table, CUP, gamesOf(CUP, 1));
  await organiser.at(1, 'protocol.title');
  await page.evaluate(() => {
    window.printed = [];
    window.print = () => window.printed.push(document.querySelector('.printed').textContent);
  });
  const printed = () => page.evaluate(() => window.printed);
  const award = page.getByLabel('Award: Seat 4');
  const print = table.button('print.print');

  await award.fill('77');
  await print.tap();
  await expect(page.getByRole('alert')).toBeVisible();
  await table.pass(500);
  await award.fill('0.65');
  await print.tap();
  await expect.poll(printed).toEqual([expect.stringContaining('0.65')]);
  // Safari leaves the focus in the field, as a scripted click does.
  await award.fill('0.85');
  await print.dispatchEvent('click');
  await expect.poll(async () => (await printed())[1]).toContain('0.85');

  await organiser.done();
  await organiser.tab('settings');
  await table.pass(500);
  await page.getByLabel(table.t('plan.weight')).fill('3');
  const file = await downloaded(page, () => table.button('common.export').tap());
  expect(file.tournament.stages[0].weight).toBe(3);
});

test('each game keeps its own half-filled sheet @long', async ({ table, page }) => {
  const organiser = await openTournament(table, CUP);
  for (const at of [1, 2]) {
    await organiser.at(at, 'protocol.fromPaper');
    await table.tap(cardAt(table, at, 'don'));
    await table.tap('common.back');
  }
  for (const at of [1, 2]) {
    await organiser.at(at, 'protocol.fromPaper');
    await expect(cardAt(table, at, 'don')).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('.cards [aria-pressed="true"]')).toHaveCount(1);
    await table.tap('common.back');
  }
});

test('a stale window exports the other’s game, and asks before replacing its sheet @long', async ({
  table,
  context
}) => {
  await deafen(context);
  const organiser = await openTournament(table, CUP);
  const [late, early] = [
    await anotherWindow(table, 'protocol/?game=cup-1-1-1'),
    await anotherWindow(table, 'protocol/?game=cup-1-1-1')
  ];
  await new Organiser(early).writeSheet({ side: 'red' });
  const sides = async () =>
    JSON.parse(await organiser.download()).tournament.stages[0].games.map(
      ({ sheet }) => sheet.side
    );
  expect(await sides()).toEqual(['town']);

  const saving = new Organiser(late).writeSheet({ side: 'black' });
  await expect(late.page.getByRole('dialog')).toContainText(table.t('protocol.savedElsewhere'));
  expect(await sides()).toEqual(['town']);
  await late.tap('protocol.saveMine');
  await saving;
  expect(await sides()).toEqual(['mafia']);
});

test('a page follows another window, and its older plan undoes nothing @long', async ({
  table
}) => {
  const cup = plannedTournament({ names: NAMES.slice(0, 21) });
  const organiser = await openTournament(table, cup);
  const planner = await anotherWindow(table, 'tournament/plan/?id=cup&stage=1');
  await planner.button('plan.make').waitFor();
  await organiser.tab('players');
  await table.tap(table.page.getByRole('button', { name: NAMES[0] }));
  await table.tap(table.page.getByRole('switch', { name: table.t('entrant.out') }));
  await table.tap('common.close');
  await organiser.tab('games');

  await planner.tap('plan.make');
  await expect(planner.page.getByRole('alert')).toHaveText(table.t('plan.changedElsewhere'));
  await new Organiser(planner).count('plan.rounds', 3);
  await new Organiser(planner).makePlan();
  await expect(table.page.locator('.rounds button')).toHaveCount(3);
  expect([...(await organiser.names(1)), ...(await organiser.names(2))]).not.toContain(NAMES[0]);
});

test('a stale window keeps the other’s settings, table, favourite and own role @long', async ({
  table,
  page,
  context
}) => {
  await deafen(context);
  await table.open('settings/');
  const other = await anotherWindow(table, 'settings/');
  const flip = (device, key) => device.tap(device.page.getByRole('switch', { name: table.t(key) }));
  await flip(other, 'settings.stings');
  await flip(table, 'settings.readNews');
  expect(await kept(page, 'settings')).toMatchObject({ stings: false, readNews: false });

  await setDraft(page, { rules: 'classic', names: NAMES.slice(0, 5) });
  for (const device of [table, other]) await device.open('setup/');
  await other.tap('common.more', { what: table.t('setup.players') });
  await table.tap(
    page.getByRole('radio', { name: table.t('setup.moderator.tablet'), exact: true })
  );
  expect(await kept(page, 'draft')).toMatchObject({ moderator: 'tablet', names: { length: 6 } });

  for (const device of [table, other])
    for (const key of ['setup.options', 'favourites.title']) await device.tap(key);
  for (const device of [other, table]) {
    await device.page.getByLabel(table.t('favourites.name')).fill('Friday');
    await device.tap('common.save');
  }
  await expect(table.button('favourites.replace')).toBeVisible();
  const shelved = async (name) =>
    (await table.rows('shelf')).flat().find((one) => one.name === name);
  expect((await shelved('Friday')).table.names).toHaveLength(6);

  await table.open('roles/edit/');
  await page.getByLabel(table.t('own.name')).fill('Ranger');
  await table.tap('common.save');
  const { id } = await shelved('Ranger');
  for (const device of [table, other]) await device.open(`roles/edit/?role=${id}`);
  await page.getByLabel(table.t('own.name')).fill('Scout');
  await other.page.getByLabel(table.t('own.text')).fill('Walks the woods.');
  for (const device of [other, table]) await device.tap('common.save');
  expect(await shelved('Scout')).toMatchObject({ id, text: 'Walks the woods.' });
});

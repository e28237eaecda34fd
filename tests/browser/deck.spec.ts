import { deckOf } from '../../src/lib/engine/deck';
import { NAMES } from '../helpers/games';
import { countRoles, FULLEST_TABLE, setDraft, tile, tiles } from './helpers/deck';
import { axeViolations, misfits, SCREENS } from './helpers/looks';
import { expect, test } from './helpers/test';

async function openClassic(table) {
  await table.open('setup/');
  await table.tap('setup.options');
}

test('a preset sets its house rules, grows with the table, and is dealt as shown @long', async ({
  table,
  page
}) => {
  const houseRules = page.locator('[data-house-rules]');
  await openClassic(table);
  await table.tap('preset.city');
  await expect(houseRules).toContainText(
    `${table.t('option.tie')}: ${table.t('option.tie.revote')}`
  );
  await expect(houseRules).not.toContainText(table.t('option.reveal'));
  await table.tap('common.done');
  await page.getByRole('combobox', { name: 'Players' }).selectOption('6');
  await table.tap('setup.options');
  await expect(tile(page, 'don')).toBeVisible();
  await expect(tile(page, 'maniac')).toHaveCount(0);
  await table.reload();
  await page.getByRole('combobox', { name: 'Players' }).selectOption('15');
  await table.tap('setup.startNumbered');
  await table.seat(15).waitFor();

  const { format, players, options } = await table.stored();
  expect(deckOf(players.map(({ role }) => role))).toEqual({
    mafia: 1,
    don: 1,
    maniac: 1,
    doctor: 1,
    officer: 1,
    escort: 1,
    vigilante: 1,
    citizen: 8
  });
  expect(format).toBe(3);
  expect(options).toMatchObject({
    firstNight: 'meeting',
    officerSees: 'side',
    tie: 'revote',
    reveal: 'day',
    loversWin: false
  });
});

test('roles are found, explained and warned of, and a preset tapped by mistake loses nothing @long', async ({
  table,
  page
}) => {
  const warnings = page.locator('[data-idle]');
  await openClassic(table);
  await table.tap('preset.city');
  await expect(warnings).toHaveCount(0);
  await table.tap(tile(page, 'officer'));
  await expect(page.getByRole('dialog').last()).toContainText(table.t('classic:does.officer.side'));
  await table.tap('common.less', { what: 'Officer' });
  await table.tap('common.close');
  await expect(warnings).toHaveText(['Don: there is no Officer to look for.']);

  await table.tap('deck.add');
  await page.getByRole('searchbox').fill(' SISTER');
  await expect(page.locator('[data-listed]')).toHaveCount(1);
  await table.tap(page.locator('[data-listed]').getByRole('button', { name: /^Mason/ }));
  await expect(page.getByRole('dialog').last()).toContainText(table.t('does.mason'));
  await table.tap('common.more', { what: 'Mason' });
  await table.tap('common.close');
  await expect(warnings).toContainText(['Don:', 'Mason:']);

  const ours = await tiles(page);
  await table.tap('preset.classic');
  await table.reload();
  await table.tap('setup.options');
  await table.tap('deck.restore');
  await table.tap('setup.usualDeck');
  await table.tap('deck.restore');
  await expect(table.button('deck.restore')).toHaveCount(0);
  expect(await tiles(page)).toEqual(ours);
  await expect(page.locator('[data-house-rules]')).toContainText(table.t('option.tie.revote'));
  await countRoles(table, { mason: 2, officer: 1 });
  await expect(warnings).toHaveCount(0);
});

test('Werewolf: extra roles are a tap further, and a Thief brings spares and closed eyes @long', async ({
  table,
  page
}) => {
  const listed = page.locator('[data-listed]');
  await table.open();
  await setDraft(page, {
    rules: 'classic',
    deck: { mafia: 3 },
    names: NAMES.slice(0, 9),
    moderator: 'tablet',
    night: 'round',
    deal: 'cards'
  });
  await table.open('setup/');
  await table.choose('werewolf:shortName');
  await table.tap('setup.options');
  await table.tap('deck.add');
  await expect(listed).toHaveCount(8);
  await table.tap('deck.showExtras', { count: 18 });
  await expect(listed).toHaveCount(26);
  for (const role of ['thief', 'sister']) {
    const more = page.locator(`[data-listed="${role}"] [role="group"] button`).last();
    await table.tap(more);
    await expect(more).toBeDisabled();
  }
  await table.tap('common.close');
  await page.getByLabel(table.t('deck.spare', { number: 2 })).selectOption('fox');
  await table.tap('common.done');

  await table.tap('setup.startCards');
  await expect(page.locator('[data-fault]')).toContainText(table.t('werewolf:role.thief'));
  await table.tap('setup.night.close');
  await table.tap('common.done');
  await table.tap('setup.startCards');
  await expect(page.getByText(table.t('werewolf:role.fox'))).toBeVisible();
  expect(await table.stored()).toMatchObject({
    deck: { werewolf: 2, thief: 1, sister: 2 },
    spare: ['witch', 'fox'],
    progress: { passedRound: false }
  });
});

test('the fullest deck, its dialogs and the editor fit a phone and pass axe @long', async ({
  table,
  page
}) => {
  const check = async (what) =>
    expect.soft([...(await misfits(page, {})), ...(await axeViolations(page))], what).toEqual([]);
  await table.prefer({ language: 'ru' });
  await page.setViewportSize(SCREENS.phone);
  await table.open();
  await setDraft(page, FULLEST_TABLE);
  await table.open('setup/');
  await check('set-up');
  await table.tap('setup.options');
  await check('options');
  for (const opener of [tile(page, 'custom-r3'), page.locator('[data-house-rules]'), 'deck.add']) {
    await table.tap(opener);
    await check(String(opener));
    await table.tap('common.close');
  }
  await table.open('roles/edit/');
  await table.tap(page.getByRole('radio', { name: table.t('trait.ability.point') }));
  await check('editor');
});

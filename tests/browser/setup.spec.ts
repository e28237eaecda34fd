import { deckOf } from '../../src/lib/engine/deck';
import { NAMES, savedGame } from '../helpers/games';
import { countRoles } from './helpers/deck';
import { chair, nameField, seating, typeNames } from './helpers/seating';
import { expect, test } from './helpers/test';

const namesIn = (record) => record.players.map(({ name }) => name);

test('12 players are dealt in 4 taps from a pasted list, and from the remembered one after a word about the unfinished game @long', async ({
  table
}) => {
  await table.open();
  await table.setUp({ rules: 'classic' });
  expect(table.taps).toBe(4);

  await table.open();
  await table.tap('home.new');
  await table.tap('setup.start');
  await expect(table.page.getByRole('dialog')).toContainText(table.t('setup.underWayTitle'));
  await table.tap('common.cancel');
  expect(await table.rows()).toHaveLength(1);
  await table.tap('setup.start');
  await table.tap('setup.dealAnyway');
  await table.seat(12).waitFor();
  expect((await table.rows()).map(({ record }) => namesIn(record))).toEqual([
    NAMES.slice(0, 12),
    NAMES.slice(0, 12)
  ]);
});

test('someone in a hurry picks a count and starts with numbered seats', async ({ table }) => {
  await table.open('setup/');
  await table.page.getByRole('combobox', { name: 'Players' }).selectOption('9');
  await table.tap('setup.startNumbered');
  await table.seat(9).waitFor();
  expect(namesIn(await table.stored())).toEqual(
    Array.from({ length: 9 }, (_, index) => `Player ${index + 1}`)
  );
});

test('a newcomer types seven names, the last without Enter, and is dealt a game that fits', async ({
  table,
  page
}) => {
  await table.open('setup/');
  await typeNames(table, NAMES.slice(0, 6));
  await page.keyboard.insertText(NAMES[6]);
  await expect(page.getByRole('radio', { name: 'Azerbaijani' })).toHaveAccessibleDescription(
    'For 8 to 20 players. Add 2 more.'
  );
  await expect(page.locator('main .warning')).toHaveCount(0);
  await table.tap('setup.start');
  await table.seat(7).waitFor();
  const record = await table.stored();
  expect([record.rules, namesIn(record)]).toEqual(['classic', NAMES.slice(0, 7)]);
});

test('real cards are offered with the app as host @long', async ({ table }) => {
  await table.open();
  await table.setUp({
    rules: 'classic',
    moderator: 'tablet',
    deal: 'cards',
    names: NAMES.slice(0, 5)
  });
  const { moderator, deal, players } = await table.stored();
  expect([moderator, deal]).toEqual(['tablet', 'cards']);
  expect(players.map(({ role }) => role)).toEqual(Array(5).fill(null));
});

test('a bad name is explained at its field, and no typing is lost @long', async ({
  table,
  page
}) => {
  await table.open('setup/');
  await typeNames(table, ['İlkin', 'Bo', 'Cy', 'Di', ' ilkin']);
  await expect(nameField(table)).toHaveAccessibleDescription('Seat 1 has this name.');
  await table.reload();
  await expect(nameField(table)).toHaveValue(' ilkin');
  await table.tap('setup.start');
  await expect(nameField(table)).toBeFocused();
  await nameField(table).clear();

  const field = page.getByRole('textbox', { name: 'Seat 3' });
  await table.tap(chair(page, 3));
  await field.fill('x'.repeat(41));
  await table.tap('common.close');
  await table.tap('setup.start');
  await expect(field).toBeFocused();
  await expect(field).toHaveAccessibleDescription('At most 40 characters.');
  expect(await table.rows()).toEqual([]);
});

test('a list pasted into a field fills the seats, which can be swapped, and survive a lower count @long', async ({
  table
}) => {
  await table.open('setup/');
  await nameField(table).evaluate(
    (input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      input.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true })
      );
    },
    NAMES.slice(0, 9)
      .map((name, index) => `${index + 1}. ${name}`)
      .join('\r\n')
  );
  await table.tap('setup.usePasted', { count: 9 });
  await table.tap(chair(table.page, 1));
  await table.tap(table.page.getByRole('radio', { name: 'Swap places' }));
  await table.tap(table.page.locator('[data-place="3"]'));
  await table.tap('common.less', { what: 'Players' });
  expect(await seating(table.page)).toHaveLength(8);
  await table.tap('common.more', { what: 'Players' });
  expect(await seating(table.page)).toEqual([NAMES[2], NAMES[1], NAMES[0], ...NAMES.slice(3, 9)]);
});

test('a pasted list is shown first, gives a dropped line back, and adds or replaces @long', async ({
  table,
  page
}) => {
  const paste = async (text) => {
    await table.tap('setup.paste');
    await page.locator('textarea').fill(text);
  };
  await table.open('setup/');
  await typeNames(table, ['Maya']);
  await paste('Mafia Friday\n1. Ana\n2. ~Boris~\n3. maya\n4. Goran');
  await table.tap(page.getByRole('checkbox', { name: 'Boris', checked: false }));
  await table.tap(page.getByRole('checkbox', { name: 'Goran', checked: true }));
  await table.tap('setup.addPasted', { count: 2 });
  expect(await seating(page)).toEqual(['Maya', 'Ana', 'Boris']);

  await paste('Tom, Noor and Luca');
  await table.tap('setup.replacePasted', { seats: 3 });
  expect(await seating(table.page)).toEqual(['Tom', 'Noor', 'Luca']);
});

test("Classic's deck is explained in place when it can't be played, and dealt as it was counted @long", async ({
  table
}) => {
  const { page } = table;

  await table.open('setup/');
  await expect(page.getByText(table.t('setup.privacy'))).toBeVisible();

  for (const [role, cards, why] of [
    ['doctor', 8, 'more cards (13) than players (12)'],
    ['mafia', 0, 'at least one Mafia'],
    ['mafia', 6, 'the Mafia have won before the game starts']
  ]) {
    await countRoles(table, { [role]: cards });
    await table.tap(table.main);
    await expect(page.getByRole('alert').filter({ hasText: why })).toBeFocused();
    await countRoles(table, { [role]: 3 });
    await table.tap('common.done');
  }
  await table.tap('setup.options');
  await countRoles(table, { cupid: 0 });
  await table.tap(page.locator('[data-house-rules]'));
  await table.tap(page.getByRole('switch', { name: 'Lovers die together' }));
  await table.tap('common.close');
  await table.tap('common.done');
  await table.tap(table.main);
  await table.seat(1).waitFor();

  const [{ record }, ...others] = await table.rows();
  expect(others).toEqual([]);
  expect(deckOf(record.players.map(({ role }) => role))).toEqual({
    mafia: 3,
    doctor: 3,
    officer: 1,
    child: 1,
    citizen: 4
  });
  expect(record.options).toEqual({
    ...savedGame({ rules: 'classic' }).options,
    loversDieTogether: false
  });
  expect(record.format).toBe(3);
});

test('the deal shows a card only while held, for a least length, and counts looks across a reload', async ({
  table,
  context
}) => {
  await table.open();
  await table.setUp({ names: NAMES.slice(0, 20) });
  const first = await table.stored();
  const { role } = first.players[2];

  await table.tap(table.seat(3));
  await expect(table.page.locator('[data-role]')).toHaveCount(0);
  await context.clock.pauseAt((await table.page.evaluate(() => Date.now())) + 60_000);
  expect(await table.hold()).toContain(table.t(`does.${role}`));
  await table.pass(2900);
  await expect(table.button('look.done')).toBeDisabled();
  await context.clock.resume();
  await table.tap('look.done');
  await table.look(3);
  await table.look(4);

  await table.reload();
  await table.tap('home.resume');
  await expect(table.seat(3)).toContainText('Looked 2 times');
  await expect(table.seat(4)).toContainText('Looked 1 time');
  await expect(
    table.page.getByText(table.t('round.progress', { looked: 2, players: 20 }))
  ).toBeVisible();

  await table.tap('deal.again');
  await table.tap('deal.again');
  await expect(
    table.page.getByText(table.t('round.progress', { looked: 0, players: 20 }))
  ).toBeVisible();
  expect((await table.stored()).players).not.toEqual(first.players);
});

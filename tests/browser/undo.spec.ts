import { savedGame } from '../helpers/games';
import { SCREENS } from './helpers/looks';
import { expect, test } from './helpers/test';

const pick = (type, target) => ({ type, target });

test('undo takes back the last count, and names it clear of every control', async ({
  table,
  page
}) => {
  const moves = [pick('attack', 8), pick('save', null), pick('investigate', 1)];
  const hands = (count) =>
    page.locator('.pad').getByRole('button', { name: String(count), exact: true });
  await table.sitAt(savedGame({ rules: 'classic', players: 8, moves, progress: { step: 'vote' } }));
  for (const target of [table.seat(2), hands(4), table.seat(5), hands(3), 'bar.undo'])
    await table.tap(target);
  expect((await table.stored()).progress.hands).toEqual({ 2: 4 });

  const notice = page.locator('header .notice');
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expect(notice).toHaveText(
      table.t('undo.done', { deed: table.t('did.hands', { names: 'Orxan', count: 3 }) })
    );
    const covered = await notice.evaluate((element) => {
      const a = element.getBoundingClientRect();
      return [...document.querySelectorAll('button')]
        .map((button) => button.getBoundingClientRect())
        .filter(
          (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
        );
    });
    expect(covered).toEqual([]);
  }
  await expect(table.button('bar.undo')).toHaveText(table.t('bar.undo'));
  await table.tap('bar.redo');
  await expect(table.button('bar.redo')).toHaveCount(0);
  await expect(table.main).toHaveText('Vote out: İlkin');
  await table.tap(table.seat(5));
  await table.tap(hands(1));
  expect(await notice.count()).toBe(0);
});

test('a wrong real card is corrected from its seat, or the host is told why not @long', async ({
  table,
  page
}) => {
  await table.sitAt(
    savedGame({ deal: 'cards', moves: [pick('protect', 9)], progress: { step: 'discussion' } })
  );
  await table.tap('bar.show');
  await table.tap(table.seat(5));
  await page.getByLabel(table.t('seat.wrongCard')).selectOption('9');
  await table.tap('seat.swap');
  await expect(page.getByRole('alert')).toHaveText(table.t('seat.swapRefused'));
  await expect(page.locator('details')).toContainText(
    `Introduction: ${table.t('did.rolePick', { names: 'Ѓорѓи', what: 'Mayor' })}`
  );
  await page.getByLabel(table.t('seat.wrongCard')).selectOption('12');
  await table.tap('seat.swap');
  await expect(page.locator('header .notice')).toHaveText('Cards swapped: Orxan and Љупчо');
  await expect(table.seat(12)).toContainText('Mayor');
  expect((await table.stored()).players[4].role).toBe('citizen');
});

test('a tap shows a whisper as a hold does, and is no second look @long', async ({
  table,
  page
}) => {
  const moves = [
    pick('attack', null),
    pick('save', null),
    pick('investigate', 1),
    { type: 'pair', seats: [1, 9] }
  ];
  await table.sitAt(
    savedGame({ rules: 'classic', moderator: 'tablet', moves, progress: { step: 'lovers' } })
  );
  await table.tap(table.seat(9));
  await table.tap('look.hold');
  await table.pass(2000);
  await expect(page.locator('main')).toContainText('Aysel and Ѓорѓи');
  await expect(page.locator('header')).toHaveText('Ѓорѓи is looking now. Ѓорѓи');
  await expect(page.locator('.notice')).toHaveCount(0);
  expect(table.sounds.at(-1).speech).toBe(table.t('say.looking', { who: 'Ѓорѓи' }));
  expect((await table.stored()).progress.secondLooks).toEqual({});
});

test('after a swap of real cards, the main button says what follows from the new ones @long', async ({
  table,
  page
}) => {
  const moves = [
    pick('protect', 9),
    { type: 'suspects', seats: [10] },
    { type: 'vote', tally: { 10: 12 } }
  ];
  await table.sitAt(savedGame({ deal: 'cards', moves, progress: { step: 'outcome' } }));
  await expect(table.main).toHaveText(table.t('village.start'));
  // Whoever was voted out held the Kamikaze's card, so a last act comes before the night.
  await table.tap(table.seat(10));
  await page.getByLabel(table.t('seat.wrongCard')).selectOption('6');
  await table.tap('seat.swap');
  await expect(table.main).toHaveText(table.t('stage.next'));
});

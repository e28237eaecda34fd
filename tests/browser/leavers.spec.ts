import { NAMES, savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

const ROLES = ['cupid', 'mafia', ...Array(5).fill('citizen')];
const classic = (fields) => savedGame({ rules: 'classic', roles: ROLES, ...fields });

test('a passed-round night goes on without a leaver, through a reload, until they are back @long', async ({
  table,
  page
}) => {
  const next = page.locator('[data-next]');
  await table.store(
    classic({ moderator: 'tablet', progress: { passedRound: true, step: 'dusk' } })
  );
  await table.tap(table.main);
  await table.tap('leaver.menu');
  await table.tap(page.locator('[data-leaving="1"]'));
  await table.tap('leaver.confirm');
  await expect(next).toHaveAttribute('data-next', '2');

  await table.reload();
  await table.tap('home.resume');
  await expect(next).toHaveAttribute('data-next', '2');
  await table.tap('leaver.menu');
  await table.tap('leaver.isBack', { name: NAMES[0] });
  await expect(next).toHaveAttribute('data-next', '1');
});

test("a name that another seat has offers the swap, and the host's note goes with its player @long", async ({
  table,
  page
}) => {
  const note = page.getByRole('dialog').locator('textarea');
  const moves = [
    { type: 'attack', target: null },
    { type: 'pair', seats: [2, 5] }
  ];
  await table.sitAt(classic({ moves, progress: { step: 'discussion' } }));
  await table.tap('bar.show');
  await table.tap(table.seat(2));
  await note.fill('Talks a lot');
  await page.locator('#rename').fill(NAMES[2]);
  await table.tap('chairs.swapWith', { seat: 3 });
  await table.tap(page.getByRole('button', { name: table.t('chairs.withCards') }));

  const stored = await table.stored();
  expect(stored.players[2]).toMatchObject({ name: NAMES[1], role: 'mafia' });
  expect(stored.moves[1].seats).toEqual([3, 5]);
  await table.tap(table.seat(3));
  await expect(note).toHaveValue('Talks a lot');
});

import { fouls, night, removal, speeches, sportGame } from '../helpers/sport';
import { expect, test } from './helpers/test';

const SHERIFF = 7;
const DAY = [...speeches(1).slice(0, 9), ...fouls(1, 3), speeches(1).at(-1)];

const shotAt = (victim, step = 'check.don', made = 1) =>
  sportGame({ moves: [...DAY, ...night(victim, 2, 3).slice(0, made)], progress: { step } });

/** The markup of the table, and then of the menus of both seats that may have been shot. */
async function seen(table) {
  const { page } = table;
  const markupOf = async (locator) =>
    (await locator.innerHTML()).replace(/<!--.*?-->/g, '').split(/(?=<)/);
  const screens = [await markupOf(page.locator('.table'))];
  for (const seat of [1, SHERIFF]) {
    await table.tap(table.seat(seat));
    screens.push(await markupOf(page.getByRole('dialog')));
    await page.keyboard.press('Escape');
  }
  return screens;
}

for (const [step, made] of [
  ['check.don', 1],
  ['answer.don', 2],
  ['answer.sheriff', 3],
  ['bestMove.victim', 3]
])
  test(`with the secrets hidden, ${step} looks the same whoever was shot @long`, async ({
    table
  }) => {
    await table.sitAt(shotAt(1, step, made));
    expect((await table.where()).step.name).toBe(step.split('.')[0]);
    const one = await seen(table);
    await table.sitAt(shotAt(SHERIFF, step, made));
    expect((await table.where()).game.deaths).toMatchObject([{ seat: SHERIFF }]);
    expect(await seen(table)).toEqual(one);
  });

test('a foul and a removal look the same on the hidden victim as on a living player @long', async ({
  table,
  page
}) => {
  async function sanctioned(victim) {
    await table.sitAt(shotAt(victim));
    await table.tap(page.locator(`[data-foul="${SHERIFF}"]`));
    const fouled = await seen(table);
    await table.conduct(SHERIFF, 'expel');
    await expect(table.seat(SHERIFF)).toContainText(table.t('seat.dead'));
    return [fouled, await seen(table)];
  }
  const living = await sanctioned(2);
  expect((await table.stored()).moves.at(-1)).toEqual(removal(SHERIFF));
  expect(await sanctioned(SHERIFF)).toEqual(living);
  expect((await table.where()).game.deaths).toMatchObject([{ seat: SHERIFF, cause: 'mafia' }]);
});

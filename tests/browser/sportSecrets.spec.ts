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

test("a hidden victim's foul or removal is refused, and the reason is shown alone, on request @long", async ({
  table,
  page
}) => {
  const game = shotAt(1);
  const foul = (seat) => page.locator(`[data-foul="${seat}"]`);
  const refusal = page.getByRole('dialog', { name: table.t('judge.refused') });
  const answer = (key) => table.tap(refusal.getByRole('button', { name: table.t(key) }));
  await table.sitAt(game);

  await table.conduct(1, 'expel');
  await answer('common.cancel');
  await expect(foul(1)).toBeEnabled();
  await table.conduct(2, 'expel');
  await table.tap(foul(1));
  await answer('host.showReason');
  await expect(refusal).toContainText('was shot tonight');
  await expect(page.locator('[data-seat] .card')).toHaveCount(0);
  await answer('common.done');
  await table.tap('bar.show');

  await expect(table.seat(1)).toContainText(table.t('seat.dead'));
  await expect(foul(1)).toBeDisabled();
  expect((await table.stored()).moves).toEqual([...game.moves, removal(2)]);
});

import { savedGame } from '../helpers/games';
import { speaksOfMafia } from '../helpers/mafiaWords';
import { expect, test } from './helpers/test';

/** Gives the window's title, and all that can be read or is named for a screen reader. */
const wordsOn = async (page) =>
  `${await page.title()}\n${await page.locator('body').ariaSnapshot()}`;

test('no screen of a game of Werewolf says Mafia, nor the second screen or the recap @long', async ({
  table,
  page
}) => {
  const check = async (shown) => {
    const lines = (await wordsOn(shown)).split('\n').filter((line) => !line.includes('/url:'));
    expect(lines.filter((line) => speaksOfMafia(line, 'en'))).toEqual([]);
  };
  table.everyoneLooks = false;
  table.plan = [
    { type: 'act', role: 'werewolf', seats: [2] },
    { type: 'vote', tally: { 1: 2 } }
  ];
  const game = savedGame({ rules: 'werewolf', roles: ['werewolf', ...Array(4).fill('villager')] });
  await table.sitAt({ ...game, options: { ...game.options, sheriff: 'none' } });
  const second = await page.context().newPage();
  await second.goto(`${table.site.url}town/`);
  await second.locator('[data-seat="1"]').waitFor();

  await table.play(async ({ step: { name } }) => {
    await check(page);
    await check(second);
    if (name === 'discussion') {
      await table.tap('bar.menu');
      await check(page);
      await page.keyboard.press('Escape');
    }
    return name === 'cards';
  });
  await expect(page).toHaveTitle(table.t('werewolf:name'));

  await table.tap(page.getByRole('link', { name: table.t('recap.title') }));
  await table.button('recap.shareText').waitFor();
  await check(page);

  await page.goto(table.site.url);
  await expect(page).toHaveTitle(table.t('app.name'));
});

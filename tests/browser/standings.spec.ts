import { readFileSync } from 'node:fs';
import { playedGame, shortGame } from '../helpers/club';
import { importFile } from './helpers/files';
import { SCREENS } from './helpers/looks';
import { Organiser } from './helpers/organiser';
import { expect, test } from './helpers/test';

test('every column of the standings fits an upright tablet, in each language @long', async ({
  table,
  page
}) => {
  await page.setViewportSize(SCREENS.portrait);
  await table.put(playedGame(1, { players: 16 }), playedGame(2, { rules: 'classic' }));
  await table.open('settings/');
  await importFile(table, readFileSync('tests/frozen/format-2/tournament-backup.json'));
  await table.open('tournaments/');
  await table.tap(page.getByRole('link', { name: /Spring Cup/ }));
  await new Organiser(table).tab('standings');
  const addresses = [page.url(), `${table.site.url}standings/`];

  for (const language of ['en', 'az', 'mk', 'ru']) {
    await page.evaluate(
      (language) => localStorage.setItem('mafia-moderator.settings', JSON.stringify({ language })),
      language
    );
    for (const address of addresses) {
      await page.goto(address);
      const cutOff = await page.locator('section:has(> table)').evaluate(async (panel) => {
        await document.fonts.ready;
        return panel.scrollWidth - panel.clientWidth;
      });
      expect(cutOff, `${address} in ${language}`).toBe(0);
    }
  }
});

test('a season says why it leaves out a game of its first day @long', async ({ table, page }) => {
  await table.put(shortGame({ startedAt: new Date('2026-12-31T03:33').toISOString() }));
  await table.open('history/');
  await table.tap(page.getByRole('radio', { name: table.t('history.span.dates') }));
  await page.getByLabel(table.t('history.dates.from')).fill('2026-12-31');
  await page.getByLabel(table.t('history.dates.to')).fill('2026-12-31');
  const why = page.getByText(/before 06:00 on 31 December 2026: 1\..*evening of 30 December 2026/);
  await expect(why).toBeVisible();
  await page.getByLabel(table.t('history.dates.from')).fill('2026-12-30');
  await expect(page.getByRole('article')).toContainText('03:33');
  await expect(why).toHaveCount(0);
});

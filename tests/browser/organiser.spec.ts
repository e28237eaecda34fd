import { readFileSync } from 'node:fs';
import { slotsOf } from '../../src/lib/tournament/tournament';
import { gamesOf, plannedTournament } from '../helpers/tournaments';
import { chooseFile } from './helpers/files';
import { fileWith, openTournament, openTournamentFile, Organiser } from './helpers/organiser';
import { expect, test } from './helpers/test';

const FILES = 'tests/faults/tournament';

test("a judge's game from before a substitution asks who played, and the stand-in is marked @long", async ({
  table,
  page
}) => {
  const { t } = table;
  const cup = plannedTournament();
  const games = gamesOf(cup, 3);
  const going = games[2].players[0].name;
  const organiser = await openTournament(table, cup, games.slice(0, 2));
  await organiser.tab('players');
  await table.tap(page.getByRole('button', { name: going }));
  await table.tap(page.getByRole('switch', { name: t('entrant.out') }));
  await organiser.type(t('entrant.who'), 'Zed');
  await table.tap('entrant.seat');
  const [sent] = await Promise.all([page.waitForEvent('download'), table.tap('entrant.send')]);
  expect(sent.suggestedFilename()).toMatch(/^Cup-Round-1-Table-\d-\d{4}-\d\d-\d\d-\d{4}\.json$/);
  expect(readFileSync(await sent.path(), 'utf8')).toContain('"Zed"');

  const preview = await chooseFile(table, fileWith(cup, games));
  await expect(preview.locator('.main')).toBeDisabled();
  await table.tap(preview.getByRole('radio', { name: 'Zed' }));
  await table.tap(preview.locator('.main'));
  await preview.waitFor({ state: 'detached' });

  await organiser.tab('standings');
  const rows = page.locator('.figures tbody tr');
  await expect(rows.last()).toContainText(`–Zed ${t('entrant.standIn')}`);
  await expect(rows.filter({ hasText: going })).toContainText(t('entrant.out'));
  expect(String(await organiser.download('csv.standings'))).toMatch(
    new RegExp(`"Heats","","Zed",1,.*,"${t('entrant.standIn')}"\r\n`)
  );
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('row')).toHaveCount(22);
  await expect(page.getByRole('row').last()).toContainText(t('entrant.standIn'));
  await page.emulateMedia({ media: 'screen' });

  await table.tap('plan.final');
  await expect(page.getByRole('checkbox', { name: 'Zed' })).not.toBeChecked();
});

test('a game from before Plan again is counted as it was played, and named until it is settled @long', async ({
  table,
  page
}) => {
  const { t } = table;
  await openTournamentFile(table, `${FILES}/replan-organiser.json`);
  await expect(page.getByText(t('fault.twoSeats', { names: 'Gunay, Ali' }))).toBeVisible();
  const fairness = (games) => page.getByText(t('plan.fairness', { games }).split('.')[0] + '.');
  await expect(fairness('9–11')).toBeVisible();
  await table.tap('whoPlayed.open', { table: 1 });
  await table.tap(page.getByRole('radio', { name: t('whoPlayed.game') }));
  await table.tap('common.save');
  await expect(fairness('10')).toBeVisible();
  await expect(page.locator('.warning')).toHaveCount(0);
});

test('a walk-in is named after the game, on its sheet or under Players, and its moves stay @long', async ({
  table,
  page
}) => {
  const { t } = table;
  const cup = plannedTournament();
  const organiser = await openTournament(table, cup, gamesOf(cup, 1));
  await organiser.at(1, 'protocol.title');
  await table.tap('protocol.correct');
  await page
    .getByRole('combobox', { name: t('common.seat', { seat: 2 }), exact: true })
    .selectOption({ label: t('protocol.someoneElse') });
  await organiser.type(t('entrant.who'), 'Guest');
  await table.tap('entrant.seat');
  await table.tap('common.save');
  await expect(table.button('protocol.reopen')).toBeVisible();
  await organiser.done();
  await table.tap('whoPlayed.open', { table: 1 });
  await table.tap(page.getByRole('radio', { name: 'Guest' }));
  await table.tap('common.save');

  await organiser.tab('players');
  await table.tap(page.getByRole('button', { name: 'Guest' }));
  await page.getByLabel(t('entrant.games')).selectOption(slotsOf(cup)[0].fixture.id);
  await organiser.type(t('entrant.who'), 'Zed');
  await table.tap('entrant.seat');
  await table.tap('entrant.notNow');
  await expect(page.getByRole('button', { name: 'Guest' })).toHaveCount(0);
  await organiser.tab('games');
  expect((await organiser.names(1))[1]).toBe('Zed');
  await expect(page.locator('.warning')).toHaveCount(0);
});

test('a seating plan comes from an Excel file, and a misspelt field is named on import @long', async ({
  table,
  page
}) => {
  const { t } = table;
  await table.open('tournaments/');
  await expect(await chooseFile(table, `${FILES}/misspelt-fields.json`)).toContainText(
    t('fault.misspelt', { field: '"sheet.firstshot"', meant: '"sheet.firstShot"' })
  );
  await table.tap('common.cancel');

  await table.tap('tournament.new');
  await table.tap('plan.sheet.open');
  await page.getByRole('dialog').locator('[type=file]').setInputFiles(`${FILES}/plan.xlsx`);
  await expect(page.getByText(t('plan.sheet.found', { players: 20, rounds: 2 }))).toBeVisible();
  const cells = page.locator('textarea');
  const text = await cells.inputValue();
  await cells.fill(text.replace('Hana', 'Aysel'));
  await expect(page.getByRole('alert')).toHaveText(
    t('fault.plan.playerTwice', { row: 5, other: 4, round: 1, name: 'Aysel' })
  );
  await cells.fill(text);
  await table.tap('plan.sheet.use');
  const organiser = new Organiser(table);
  await organiser.table(2).waitFor();
  await organiser.round(2);
  expect((await organiser.names(2)).slice(0, 3)).toEqual(['İlkin', 'Günay', 'Leyla']);
});

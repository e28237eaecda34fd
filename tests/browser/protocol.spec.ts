import { readFileSync } from 'node:fs';
import { admit } from '../../src/lib/transfer/files/importCheck';
import { asSaved } from '../../src/lib/record/record';
import { LONG_NAMES, NAMES } from '../helpers/games';
import { gamesOf, movesGame, paperGame, plannedTournament } from '../helpers/tournaments';

import { chooseFile, downloaded, playedGame } from './helpers/files';
import { axeViolations, misfits, SCREENS } from './helpers/looks';
import { fileWith, openTournament, openTournamentFile, Organiser } from './helpers/organiser';
import { expect, test } from './helpers/test';

const saved = (record, id, when = '2026-03-07T19:00:00.000Z') =>
  asSaved(admit(record).record, id, when);
const pagesOf = async (page) =>
  (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/MediaBox/g).length;

test('awards are warned of and kept, and the protocol prints on one page @long', async ({
  table,
  page
}) => {
  const judge = new Organiser(table);
  const games = Array.from({ length: 12 }, (_, seed) => movesGame(seed, LONG_NAMES));
  const longest = games.sort((a, b) => b.moves.length - a.moves.length)[0];
  await table.store(saved(longest, 'game'));

  await table.open('history/');
  await table.tap('protocol.title');
  await judge.give('awards', 2, '6');
  await table.tap('common.done');
  await expect(page.getByRole('alert')).toHaveText('From 0 to 5');
  await judge.give('awards', 2, '1,5');
  await judge.give('penalties', 3, '0.4');
  await table.reload();
  await expect(page.getByRole('status')).toContainText('The awards add up to 1.5.');
  await expect(page.getByRole('listitem').nth(2)).toContainText('Penalty\u00a0−0.40');
  expect(await pagesOf(page)).toBe(1);

  // They outlive the game's return to the table.
  await table.tap('protocol.reopen');
  await table.play();
  await table.tap('protocol.title');
  await judge.give('awards', 2, '0.4');
  await table.tap('common.done');
  await table.seat(1).waitFor();
  expect(await table.stored()).toMatchObject({
    awards: { 2: 0.4 },
    penalties: { 3: -0.4 },
    moves: longest.moves
  });
});

test('a finished game is corrected as a sheet, and can be had back as it was played @long', async ({
  table,
  page
}) => {
  const cup = plannedTournament();
  const [game] = gamesOf(cup, 1);
  const { side } = admit(game).record.outcome.result;
  const organiser = await openTournament(table, cup, [game]);
  await organiser.at(1, 'protocol.title');
  const minutes = await page.locator('.printed .minutes').textContent();
  await table.tap('protocol.correct');
  await organiser.writeSheet({ side: side === 'town' ? 'black' : 'red' }, { cards: false });
  const corrected = await table.stored();
  expect([corrected.moves, corrected.outcome.result.side]).toEqual([
    undefined,
    side === 'town' ? 'mafia' : 'town'
  ]);
  await expect(page.locator('.printed .minutes')).toHaveText(minutes);
  await expect(page.locator('.printed')).toContainText(table.t('protocol.fouls'));
  await expect(page.locator('.printed')).toContainText(table.t('protocol.corrected'));
  await table.tap('protocol.restore');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await table.button('protocol.reopen').waitFor();
  expect(await table.stored()).toMatchObject({ moves: game.moves, outcome: { result: { side } } });
});

test('an award that cannot be saved is said to be so, and leaves its field @long', async ({
  table,
  page
}) => {
  const judge = new Organiser(table);
  await table.store(saved(movesGame(1), 'game'));
  await table.open('protocol/?game=game');
  await table.button('protocol.correct').waitFor();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await judge.give('awards', 4, '0.3');
  await expect(page.getByRole('alert')).toHaveText(table.t('evening.notWritten'));
  await expect(page.getByLabel('Award: Seat 4')).toHaveValue('');
  expect((await table.stored()).awards).toBeUndefined();
});

test('a dropout is planned round, and a game that is under way stays out of the file @long', async ({
  table,
  page
}) => {
  const cup = plannedTournament({ names: NAMES.slice(0, 21), rounds: 3 });
  const organiser = await openTournament(table, cup, gamesOf(cup, 1));
  const kept = await organiser.names(1);
  await organiser.at(2, 'setup.start');
  await table.seat(1).waitFor();
  await table.open('tournament/?id=cup');
  await expect(organiser.table(2)).toContainText(table.t('history.playing'));
  await organiser.tab('players');
  await table.tap(page.getByRole('button', { name: kept[0] }));
  await table.tap(page.getByRole('switch', { name: table.t('entrant.out') }));
  await table.tap('plan.again');
  await organiser.makePlan();

  const { players, stages } = JSON.parse(await organiser.download()).tournament;
  const { id, out } = players.find(({ name }) => name === kept[0]);
  const [{ schedule, games }] = stages;
  expect([out, games.length]).toEqual([true, 1]);
  expect(schedule.slice(0, 2)).toEqual(cup.stages[0].schedule.slice(0, 2));
  expect(schedule.map(({ seats }) => seats.includes(id))).toEqual([true, ...Array(5).fill(false)]);
});

test('edited scoring re-scores the games, and two edits on two devices are a conflict @long', async ({
  table,
  page
}) => {
  const names = ['=1+1', ...NAMES.slice(1, 20)];
  const cup = plannedTournament({ names });
  const [{ id }] = cup.stages[0].schedule;
  const game = {
    ...paperGame({ side: 'mafia' }, { names }),
    id,
    moves: [],
    options: {}
  };
  const organiser = await openTournament(table, cup, [game]);
  await organiser.tab('settings');
  await organiser.type(table.t('rate.win'), '2,5');
  await organiser.tab('standings');
  expect((await organiser.standings())[0]).toEqual({ place: 1, name: '=1+1', total: 2.5 });
  expect(String(await organiser.download('csv.games'))).toContain(`1,1,1,"'=1+1","Don",2.5,`);

  const theirs = fileWith(
    { ...cup, scoring: { ...cup.scoring, win: 3 }, formerly: ['elsewhere'] },
    []
  );
  const preview = await chooseFile(table, theirs);
  await expect(preview).toContainText('What differs: the scoring.');
  await expect(preview.locator('.main')).toBeDisabled();
  await table.tap(preview.getByRole('switch'));
  await table.tap(preview.locator('.main'));
  await expect(page.locator('.figures b').first()).toHaveText('3.00');

  const bad = await chooseFile(table, fileWith(cup, [{ ...game, awards: { 1: 9 } }]));
  await expect(bad.getByRole('alert')).toContainText('Stage “Heats”, game 1: The field “awards.1”');
});

test('the screens of a tournament fit and pass axe, in Russian with long names, and its plan prints @long', async ({
  table,
  page
}) => {
  await table.prefer({ language: 'ru' });
  const cup = plannedTournament({ names: LONG_NAMES, tables: 3, rounds: 6 });
  const organiser = await openTournament(table, cup, gamesOf(cup, 4));
  async function look({ scrolls = [] } = {}) {
    expect(await axeViolations(page)).toEqual([]);
    await page.setViewportSize(SCREENS.phone);
    expect(await misfits(page, { whole: false })).toEqual(
      scrolls.map((name) => `too wide: ${name}`)
    );
    await page.setViewportSize(SCREENS.landscape);
  }
  await look();
  await page.evaluate(() => void (window.print = () => {}));
  await table.tap('plan.printBy.player');
  expect(await pagesOf(page)).toBe(1);
  await expect(page.locator('.printed tbody tr')).toHaveCount(30);
  await table.tap('plan.printBy.round');
  await expect(page.locator('.printed table')).toHaveCount(6);

  await organiser.at(1, 'protocol.title');
  await table.button('protocol.correct').waitFor();
  await look();
  await table.tap('protocol.correct');
  await look();
  await table.tap('common.back');
  for (const tab of ['players', 'settings']) await organiser.tab(tab).then(look);
  await organiser.tab('standings');
  await look({ scrolls: [table.t('standings.title')] });
  await table.tap('plan.final');
  await table.button('plan.make').waitFor();
  await look();
});

test('a season keeps the games of its dates, of any rule set @long', async ({ table, page }) => {
  const on = (day) => `2026-${day}T19:00:00.000Z`;
  await table.store(
    playedGame({ id: 'winter', startedAt: on('01-10') }),
    playedGame({ id: 'spring', rules: 'classic', startedAt: on('04-10') }),
    saved(paperGame({ side: 'town' }), 'paper', on('05-10'))
  );
  await table.open('standings/');
  await table.tap(page.getByRole('radio', { name: table.t('history.span.dates') }));
  const plots = page.locator('.plots h2');
  await expect(plots).toHaveCount(3);
  await page.getByLabel(table.t('history.dates.from')).fill('2026-03-01');
  await expect(plots).toHaveText([table.t('classic:name'), table.t('sport:name')]);
  await page.getByLabel(table.t('history.dates.to')).fill('2026-04-30');
  await table.reload();
  await expect(plots).toHaveText([table.t('classic:name')]);
});

// These were written by the app itself. They are never changed: every release must open them.
for (const [name, tag] of [
  ['tournament-file', ''],
  ['tournament-backup', ' @long']
]) {
  test(`the frozen ${name} opens with its standings, is backed up, and is erased${tag}`, async ({
    table,
    page
  }) => {
    const file = readFileSync(`tests/frozen/format-2/${name}.json`);
    const organiser = await openTournamentFile(table, file);
    await organiser.tab('standings');
    const rows = await organiser.standings();
    expect([rows.length, rows[0], rows[10]]).toEqual([
      21,
      { place: 1, name: 'Orxan', total: 4.45 },
      { place: 11, name: 'Ана', total: 1 }
    ]);

    await table.open('settings/');
    const { format, tournaments, games } = await downloaded(page, () => table.tap('files.backup'));
    expect([format, tournaments[0].name, games.length]).toEqual([3, 'Spring Cup', 5]);
    await table.tap('erase.action');
    await table.tap(page.getByRole('dialog').locator('.main'));
    await table.tap('home.tournaments');
    await expect(page.getByText(table.t('tournament.none'))).toBeVisible();
  });
}

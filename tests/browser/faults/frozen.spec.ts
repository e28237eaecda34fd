import { readFileSync } from 'node:fs';
import { summaryOf } from '../../../src/lib/record/summary';
import { shortGame } from '../../helpers/club';
import { savedGame } from '../../helpers/games';
import { restoreDatabase } from '../helpers/device';
import { importFile } from '../helpers/files';
import { expect, test } from '../helpers/test';

// These were written by the app itself. They are never changed: every release must open them.
const FOLDER = 'tests/frozen/format-1';
const frozen = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}.json`, 'utf8'));

const SAVES = {
  finished: { scene: 'cards', progress: { step: 'cards' } },
  'half-counted-vote': { scene: 'vote', progress: { step: 'vote', hands: { 3: 4 } } },
  'tablet-night': { scene: 'turn', progress: { step: 'choose.officer' } },
  'real-cards': { scene: 'turn', progress: { step: 'identify.maniac', ward: expect.any(Number) } }
};

async function expectEachResumes(table) {
  const { page } = table;
  for (const [name, { scene, progress }] of Object.entries(SAVES)) {
    const { id, players, moves, status } = frozen(name);
    await page.evaluate((id) => sessionStorage.setItem('mafia-moderator.game', `"${id}"`), id);
    await table.open('play/');
    if (status !== 'finished') await table.tap('home.resume');
    await expect(page.locator('[data-scene]')).toHaveAttribute('data-scene', scene);
    expect(await table.stored()).toMatchObject({ id, players, moves, status, progress });
  }
}

test('a format 1 database opens, and each of its games resumes', async ({ table, page, site }) => {
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(restoreDatabase, frozen('database'));
  await table.open();
  await expect(table.main).toContainText('10 players');
  await expectEachResumes(table);
});

test('the upgrade repairs what the first release stored, and touches nothing else @long', async ({
  table,
  page,
  site
}) => {
  const { outcome } = JSON.parse(readFileSync('tests/faults/wrong-outcome.json', 'utf8'));
  const won = shortGame({ id: 'won' });
  const settling = savedGame({
    id: 'settling',
    moves: [{ type: 'protect', target: 9 }],
    progress: { step: 'firstVote', shortlist: [2, 5] }
  });
  const rowOf = (record) => ({ id: record.id, writer: '', revision: 1, record });
  const { games, summaries, shelf } = frozen('database');
  const untouched = [...games.map(([, row]) => row), rowOf({ ...won, id: 'damaged', players: 7 })];
  const broken = [{ ...won, outcome }, settling];
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(restoreDatabase, {
    games: [...untouched, ...broken.map(rowOf)].map((row) => [row.id, row]),
    summaries: [...summaries, ...broken.map((game) => [game.id, summaryOf(game)])],
    shelf
  });
  await page.evaluate(() => {
    indexedDB.open('mafia-moderator-timer').onsuccess = ({ target }) => target.result.close();
  });
  const databases = () => page.evaluate(() => indexedDB.databases());
  await expect.poll(databases).toContainEqual({ name: 'mafia-moderator-timer', version: 1 });

  await table.open('history/');
  await expect.poll(databases).toContainEqual({ name: 'mafia-moderator', version: 2 });
  const repaired = [won, { ...settling, progress: { step: 'shortlist', shortlist: [2, 5] } }];
  expect(new Set(await table.rows())).toEqual(new Set([...untouched, ...repaired.map(rowOf)]));
  expect(await table.rows('summaries')).toContainEqual(summaryOf(won));
  expect((await databases()).map(({ name }) => name)).not.toContain('mafia-moderator-timer');
});

for (const [what, names] of [
  ['exported games', Object.keys(SAVES)],
  ['backups', ['backup']]
]) {
  test(`format 1 ${what} import, and each game resumes @long`, async ({ table }) => {
    await table.open('settings/');
    for (const name of names) await importFile(table, `${FOLDER}/${name}.json`);
    await expectEachResumes(table);
  });
}

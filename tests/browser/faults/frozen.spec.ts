import { readFileSync } from 'node:fs';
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

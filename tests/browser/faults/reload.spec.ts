import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isPrivate } from '../../../src/lib/engine/step';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { tableView } from '../../../src/lib/views/table';
import { expectCover, expectNoSecret, placeOf, sceneOn, SHORT, stopClock } from '../helpers/faults';
import { launch } from '../helpers/killable';
import { savedGame } from '../../helpers/games';
import { Table } from '../helpers/table';
import { expect, test } from '../helpers/test';

/** Plays a whole game, and interrupts it once at each step. Gives how many steps there were. */
async function atEveryStep(table, { game, plan }, moderator, interrupt) {
  table.plan = [...plan];
  await table.sitAt(savedGame({ ...game, moderator }));
  let [steps, last] = [0, ''];
  const { record } = await table.play(async (at) => {
    // Two looks show that a round of looks resumes halfway; the rest would show nothing more.
    table.everyoneLooks = Object.keys(at.progress.looks).length < 2;
    const place = JSON.stringify(placeOf(at.record));
    if (place !== last) await interrupt(at, steps++);
    last = place;
    return at.step.name === 'cards';
  });
  expect(record).toMatchObject({ status: 'finished', moves: plan });
  return steps;
}

async function expectSameStep(table, at, before) {
  await table.seat(1).waitFor();
  expect(placeOf(await table.stored())).toEqual(placeOf(at.record));
  await expectNoSecret(table, at);
  expect((await sceneOn(table.page)).scene).toBe(tableView(at.live).scene);
  if (isPrivate(at.step))
    return expect(table.page.locator('[data-seat][aria-pressed]')).toHaveCount(0);
  // At night the tablet first sends the table back to sleep, and then says the step's own words.
  if (at.record.moderator === 'tablet')
    await table.passUntil(async () => (await sceneOn(table.page)).says[0] !== 'say.closeEyes');
  expect(await sceneOn(table.page)).toEqual(before);
}

// Each rule set and each moderator meets both faults. tests/unit/table/saver.test.ts interrupts
// every pairing of them at every step.
const RELOADED = [
  ['azerbaijani', 'tablet'],
  ['classic', 'host']
];
const KILLED = [
  ['azerbaijani', 'host'],
  ['classic', 'tablet']
];

/** Classic with a host has the fewest. */
const FEWEST_STEPS = 23;

for (const [rules, moderator] of RELOADED) {
  test(`${rules}, by ${moderator}: a reload at every step returns to it @long`, async ({
    table
  }) => {
    await stopClock(table);
    const steps = await atEveryStep(table, SHORT[rules], moderator, async (at) => {
      const before = await sceneOn(table.page);
      await table.reload();
      if (at.step.phase !== 'end') await expectCover(table).then(() => table.tap('home.resume'));
      await expectSameStep(table, at, before);
    });
    expect(steps).toBeGreaterThanOrEqual(FEWEST_STEPS);
  });
}

for (const [seed, [rules, moderator]] of KILLED.entries()) {
  test(`${rules}, by ${moderator}: the browser is killed at five seeded steps @long`, async ({
    site
  }) => {
    const points = shuffled([...Array(FEWEST_STEPS).keys()], seeded(seed)).slice(0, 5);
    const profile = mkdtempSync(join(tmpdir(), 'mafia-profile-'));
    let browser = await launch(profile);
    const table = new Table(browser.page, site);
    await stopClock(table);
    let kills = 0;
    try {
      await atEveryStep(table, SHORT[rules], moderator, async (at, step) => {
        if (!points.includes(step)) return;
        const before = await sceneOn(table.page);
        await browser.kill();
        kills++;
        browser = await launch(profile);
        table.page = browser.page;
        await stopClock(table);
        // The home screen offers only unfinished games. The winners are still at the game's address.
        if (at.record.status === 'finished') await table.open('play/');
        else await table.open().then(() => table.tap(table.main));
        await expectSameStep(table, at, before);
      });
    } finally {
      await browser.context.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    }
    expect(kills).toBe(5);
  });
}

test('a move that has shown outlives a killed browser', async ({ site }) => {
  const profile = mkdtempSync(join(tmpdir(), 'mafia-profile-'));
  let browser = await launch(profile);
  try {
    const table = new Table(browser.page, site);
    await table.sitAt(
      savedGame({ moves: SHORT.azerbaijani.plan.slice(0, 1), progress: { step: 'firstVote' } })
    );
    await table.pass(500);
    await table.seat(3).click();
    await table.seat(3).locator('.votes').waitFor();
    await browser.kill();
    browser = await launch(profile);
    table.page = browser.page;
    await table.open('play/');
    await expectCover(table);
    await table.tap('home.resume');
    await expect(table.seat(3).locator('.votes')).toHaveText('1');
  } finally {
    await browser.context.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});

import { standingOf } from '../../src/lib/record/standing';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { seeded, shuffled } from '../../src/lib/engine/chance';
import { cardsOf } from '../../src/lib/engine/deck';
import { NAMES } from '../helpers/games';
import { expect, test } from './helpers/test';

/** A vote is the same with its zeros written out or left out. */
const plain = (move) =>
  move.type === 'vote'
    ? { ...move, tally: Object.entries(move.tally).filter(([, votes]) => votes > 0) }
    : move;

async function expectFinished(table) {
  const record = await table.stored();
  const { result, deaths } = standingOf(record).standing;
  expect(record.moves.map(plain)).toEqual(table.made.map(plain));
  expect(record).toMatchObject({ status: 'finished', outcome: { result, deaths } });
  await expect(
    table.page.getByRole('heading', { name: table.t(`say.wins.${result.side}`) })
  ).toBeVisible();
  for (const [index, { role }] of record.players.entries())
    await expect(table.seat(index + 1)).toContainText(table.t(`role.${role}`));
  return record;
}

async function reloadAndResume(table) {
  const before = await table.page.locator('.lines').innerText();
  await table.reload();
  await expect(table.page.locator('[data-seat]')).toHaveCount(0);
  await table.tap('home.resume');
  await expect(table.page.locator('.lines')).toHaveText(before, { useInnerText: true });
}

test('a host runs 16 players to the end, offline, with a reload by day and by night @offline @long', async ({
  table
}) => {
  await table.open();
  await table.goOffline();
  await table.reload();
  await table.setUp({ names: NAMES.slice(0, 16) });

  await table.play(({ game }) => game.nominations.length === 5);
  await reloadAndResume(table);
  await expect(table.page).toHaveURL(/\/play\/day\/$/);
  await table.play(({ step }) => step.awaits === 'attack');
  await reloadAndResume(table);
  await expect(table.page).toHaveURL(/\/play\/night\/$/);

  await table.play(({ step }) => step.name === 'winners');
  const alive = table.page.locator('[data-seat]:not(.dead)');
  const { game } = await table.where();
  const exposed = game.shown.filter(
    ({ seat }) => !game.deaths.some((death) => death.seat === seat)
  );
  await expect(alive.locator('.role')).toHaveCount(new Set(exposed.map(({ seat }) => seat)).size);
  await table.play();
  await expectFinished(table);
});

test.describe('under a sub-path', () => {
  test.use({ basePath: '/club/mafia' });

  test('8 players play offline, and a rematch keeps their seats @offline', async ({ table }) => {
    await table.open();
    await table.goOffline();
    await table.setUp({ names: NAMES.slice(0, 8) });
    table.everyoneLooks = false;
    await table.play();
    const first = await expectFinished(table);

    await table.tap('end.rematch');
    await table.tap('setup.start');
    await expect(table.page).toHaveURL(/\/club\/mafia\/play\/deal\/$/);
    const second = await table.stored();
    expect(second.id).not.toBe(first.id);
    expect(second.players.map(({ name }) => name)).toEqual(NAMES.slice(0, 8));
  });
});

test('16 players with real cards, reloaded halfway through the introduction @long', async ({
  table
}) => {
  table.cards = shuffled(cardsOf(rulesOf({ rules: 'azerbaijani' }).deckFor(16)), seeded(5));
  await table.open();
  await table.setUp({ names: NAMES.slice(0, 16), deal: 'cards' });

  const { record } = await table.play(({ step }) => step.caller === 'maniac');
  expect(record.moves).toEqual([]);
  expect(record.progress.ward).toBe(table.made[0].target);
  expect(record.players.filter(({ role }) => role)).toHaveLength(6);
  expect(standingOf(record).error.fault.says).toBe('fault.notDealt');
  await reloadAndResume(table);

  await table.play();
  expect((await expectFinished(table)).players.map(({ role }) => role)).toEqual(table.cards);
});

test('a host runs Classic to the end', async ({ table }) => {
  table.everyoneLooks = false;
  await table.open();
  await table.setUp({ rules: 'classic', names: NAMES.slice(0, 6) });
  await table.play();
  await expectFinished(table);
});

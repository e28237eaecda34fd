import { endingIn } from '../../src/lib/engine/ruleSet';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { resume } from '../../src/lib/record/liveGame';
import { tableView } from '../../src/lib/views/table';
import { NAMES, savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

/** Opens the town screen from the menu, and keeps every message that its window receives. */
async function openTown(table) {
  const context = table.page.context();
  await context.addInitScript(() => {
    window.heard = [];
    const hear = ({ data }) => window.heard.push(data);
    window.addEventListener('message', hear);
    window.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) {
        super(name);
        this.addEventListener('message', hear);
      }
    };
  });
  await table.tap('bar.menu');
  await table.tap('town.title');
  await expect(table.page.getByText(table.t('town.mirror'))).toBeVisible();
  const [town] = await Promise.all([context.waitForEvent('page'), table.tap('town.open')]);
  await town.locator('[data-seat="1"]').waitFor();
  await table.tap('common.close');
  return town;
}

const plain = (value) => JSON.parse(JSON.stringify(value));

for (const [rules, players] of [
  ['azerbaijani', 10],
  ['classic', 7],
  ['werewolf', 5]
]) {
  test(`through a whole ${rules} game, the town screen is sent the table's view and nothing else @long`, async ({
    table
  }) => {
    await table.sitAt(savedGame({ rules, players }));
    const town = await openTown(table);
    const latest = () => town.evaluate(() => window.heard.at(-1).table);
    const { game } = await table.play(async ({ record, step }) => {
      await expect.poll(latest).toEqual(plain(tableView(resume(record).live)));
      return step.name === 'winners';
    });

    const heard = await town.evaluate(() => window.heard);
    const fields = Object.keys(tableView(resume(savedGame()).live));
    for (const [index, message] of heard.entries()) {
      const { table: view, seconds, ...rest } = message;
      expect(rest).toEqual({});
      expect(Object.keys(view)).toEqual(fields);
      expect(message).not.toEqual(heard[index - 1]);
      if (view.phase !== 'day') expect(seconds).toBeNull();
      for (const { seat, card } of view.seats.filter(({ card }) => card))
        expect([seat, card.role.id]).toEqual([
          game.shown.find((shown) => shown.seat === seat)?.seat,
          game.roles[seat - 1]
        ]);
      // A turn is one message, however many choices and answers it holds.
      const before = heard[index - 1]?.table;
      if (view.scene === 'turn' && before?.scene === 'turn')
        expect(view.caller).not.toBe(before.caller);
    }
    expect(heard.filter(({ table: view }) => view.scene === 'turn').length).toBeGreaterThan(2);
    const ending = town.getByText(table.t(endingIn(rulesOf(game), game.result.side).says));
    await expect(ending).toBeVisible();

    await table.tap('end.reveal');
    await expect(town.locator('[data-seat] .role')).toHaveCount(players);
    await expect(ending).toBeVisible();
    for (const seat of game.result.winners)
      await expect(town.locator('section')).toContainText(NAMES[seat - 1]);
  });
}

test('the town screen shows the news and the timer, and outlives a reload of either window @long', async ({
  table
}) => {
  const moves = [
    { type: 'protect', target: 9 },
    { type: 'suspects', seats: [] },
    { type: 'attack', target: 10 }
  ];
  await table.sitAt(savedGame({ moves, progress: { step: 'discussion' } }));
  const town = await openTown(table);
  await town.reload();
  await expect(
    town.getByText('The Don came in the night, and Весна is dead. Let us see the card: a Citizen.')
  ).toBeVisible();
  await expect(town.locator('[data-seat="10"]')).toContainText('Citizen');
  await expect(town.locator('[data-seat="1"]')).not.toContainText('Don');

  await table.reload();
  await table.tap('home.resume');
  await table.tap(table.page.getByRole('button', { name: table.t('timer.add') }));
  await expect(town.getByRole('timer')).toHaveText(await table.page.getByRole('timer').innerText());
});

for (const how of ['closes', 'goes without a word'])
  test(`the town screen drops the table when the host's window ${how} @long`, async ({ table }) => {
    if (how !== 'closes')
      await table.page.addInitScript(() =>
        addEventListener('pagehide', (event) => event.stopImmediatePropagation())
      );
    await table.sitAt(savedGame());
    const town = await openTown(table);
    await table.pass(7000);
    await expect(town.locator('[data-seat]')).toHaveCount(12);
    await table.page.close();
    await expect(town.getByText(table.t('town.waiting'))).toBeVisible();
  });

test('the town screen never asks about the inspector @long', async ({ table }) => {
  await table.sitAt(savedGame());
  await table.prefer({ inspect: true });
  const town = await openTown(table);
  await table.reload();
  await expect(table.button('inspect.open')).toBeVisible();
  await expect(town.getByRole('dialog')).toHaveCount(0);
});

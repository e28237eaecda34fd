// The taps on the table's device for a second deal of 16, and the least time that the app allows for it.
import { openLink, PUBLIC_SITE, publish, usePhones } from '../browser/phones/helpers';
import { savedGame } from '../helpers/games';
import { atTable, site } from '../pictures/studio';
import { atTableWithPhones } from '../unit/phones/tables';

const GAME = { rules: 'classic', players: 16 };
const SEATS = Array.from({ length: GAME.players }, (_, index) => index + 1);

/** Runs the table's chart on a stand-in clock, with every tap made as soon as it is taken. */
async function leastSeconds(phones) {
  const { room, table } = await atTableWithPhones(GAME, SEATS.slice(0, phones));
  const start = room.clock.now();
  if (table.is('tableCode')) await table.tap('scanned');
  for (const seat of SEATS.slice(phones)) {
    await table.tap({ type: 'tapSeat', seat }, 'press');
    while (!table.now.can({ type: 'close' })) await room.pass(10);
    await table.tap('close');
  }
  if (table.step.prompt === 'deal') await table.tap('ready');
  return Math.round((room.clock.now() - start) / 1000);
}

export async function secondDeal(phones) {
  let taps;
  await atTable(async (table) => {
    await publish(table.page.context(), site);
    table.site = PUBLIC_SITE;
    await table.sitAt(savedGame(GAME));
    if (phones > 0) await usePhones(table);
    for (const seat of SEATS.slice(0, phones)) {
      await openLink(table, seat);
      await table.tap('phones.linked');
    }
    await table.tap('deal.again');
    await table.tap(table.page.getByRole('dialog').locator('.main'));
    table.taps = 0;
    if (phones > 0) await table.tap(table.main);
    await table.play(({ step }) => step.prompt !== 'deal');
    // The helper does not count the press on a card as a tap.
    taps = table.taps + GAME.players - phones;
  });
  return { players: GAME.players, phones, taps, leastSeconds: await leastSeconds(phones) };
}

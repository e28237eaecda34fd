import { savedGame } from '../../helpers/games';
import { listen } from '../helpers/ears';
import { codeOn, openLink, Phone, PUBLIC_SITE, publish, usePhones } from './helpers';
import { Table } from '../helpers/table';
import { expect, test } from '../helpers/test';

const NAMES = ['Aysel', 'Ѓорѓи', 'Ольга', 'Tom', 'Noor', 'Luca'];

async function link(table, seat, phone) {
  await openLink(table, seat);
  await phone.scan(await codeOn(table));
  const { role } = await phone.hold();
  await table.tap('phones.linked');
  return role;
}

const rolesAt = async (table) => (await table.stored()).players.map(({ role }) => role);

test('a phone is linked at a deal, and reads the next deal from the screen', async ({
  table,
  site,
  context,
  browser
}) => {
  const game = savedGame({ rules: 'classic', players: 6 });
  await table.sitAt(game);
  await expect(table.button('deal.again')).toBeVisible();
  await expect(table.button('phones.usePhones')).toHaveCount(0);

  await publish(context, site);
  table.site = PUBLIC_SITE;
  await table.sitAt(game);
  await usePhones(table);
  const phone = await Phone.of(browser, site);
  expect(await link(table, 1, phone)).toBe('mafia');
  await table.tap('deal.again');
  await table.tap(table.page.getByRole('dialog').locator('.main'));
  await phone.scan(await codeOn(table));
  expect((await phone.hold()).role).toBe((await rolesAt(table))[0]);
  await phone.context.close();
});

test('an evening with phones: a rematch, reloads, a whisper and a stranger @long', async ({
  table,
  site,
  context,
  browser
}) => {
  await publish(context, site);
  table.site = PUBLIC_SITE;
  const phones = await Promise.all([1, 2, 3, 4, 5].map(() => Phone.of(browser, site)));
  const [aysel, gjorgji, olga, newcomer, stranger] = phones;

  await table.open();
  await table.setUp({ rules: 'classic', names: NAMES });
  await usePhones(table);
  const linked = [];
  for (const seat of [1, 2, 3]) linked.push(await link(table, seat, phones[seat - 1]));
  expect(linked).toEqual((await rolesAt(table)).slice(0, 3));

  // Going back to the players makes a new game, in which these newcomers must still be the same people.
  await table.tap('setup.change');
  await table.tap('setup.start');
  await aysel.scan(await codeOn(table));
  expect((await aysel.hold()).role).toBe((await rolesAt(table))[0]);
  await table.tap('phones.toOthers');
  table.everyoneLooks = false;
  await table.play();

  // Aysel goes home and Zoë comes, so everyone else has another seat.
  await table.tap('end.rematch');
  await table.tap('setup.paste');
  await table.page.locator('textarea').fill([...NAMES.slice(1), 'Zoë'].join('\n'));
  await table.tap(table.page.getByRole('dialog').locator('.main'));
  await table.tap(table.main);
  await codeOn(table);
  await table.reload();
  await table.tap('home.resume');
  const deal = await codeOn(table);
  await Promise.all([aysel, gjorgji, olga, newcomer].map((phone) => phone.scan(deal)));
  const second = await table.stored();
  const roles = second.players.map(({ role }) => role);
  expect([(await gjorgji.hold()).role, (await olga.hold()).role]).toEqual(roles.slice(0, 2));
  expect([await aysel.problem(), await newcomer.problem()]).toEqual(['notPlaying', 'notLinked']);
  expect(olga.page.url()).not.toContain('#');
  await olga.page.reload();
  expect(await olga.hold()).toMatchObject({
    role: roles[1],
    text: expect.stringContaining('Ольга')
  });
  await table.tap('phones.toOthers');
  await expect(
    table.page.getByText(table.t('round.progress', { looked: 2, players: 6 }))
  ).toBeVisible();
  expect(await link(table, 6, newcomer)).toBe(roles[5]);

  const keys = await table.page.evaluate(() => localStorage.getItem('mafia-moderator.phones'));
  const elsewhere = JSON.stringify([
    await Promise.all(['games', 'summaries', 'shelf'].map((store) => table.rows(store))),
    await table.page.evaluate(() => [
      { ...localStorage, 'mafia-moderator.phones': 0 },
      { ...sessionStorage }
    ])
  ]);
  expect(keys.match(/:"\w{32}"/g).map((key) => elsewhere.includes(key.slice(1)))).toEqual(
    Array(5).fill(false)
  );

  // The same people play with no host, and Cupid has just paired two of them.
  const cards = ['mafia', 'cupid', 'citizen', 'citizen', 'citizen', 'citizen'];
  await table.store({
    ...savedGame({ rules: 'classic', moderator: 'tablet', progress: { step: 'lovers' } }),
    id: second.id,
    players: second.players.map((player, index) => ({ ...player, role: cards[index] })),
    moves: [
      { type: 'attack', target: 4 },
      { type: 'pair', seats: [1, 6] }
    ]
  });
  await table.tap(table.main);
  const whisper = await codeOn(table);
  expect(whisper.length).toBe(deal.length);
  const told = [];
  for (const phone of [gjorgji, olga, newcomer])
    told.push(await (await phone.scan(whisper)).hold());
  expect(told.map(({ secrets }) => secrets.includes('secret.lovers'))).toEqual([true, false, true]);
  expect(told.map(({ text }) => text.includes('Zoë'))).toEqual([true, false, true]);

  // Another table in the same room has linked a phone of its own.
  const otherRoom = await browser.newContext({ serviceWorkers: 'block', locale: 'en-GB' });
  await Promise.all([publish(otherRoom, site), listen(otherRoom, 'works')]);
  await otherRoom.clock.install();
  const other = new Table(await otherRoom.newPage(), PUBLIC_SITE);
  await other.sitAt(savedGame({ rules: 'classic', players: 6, names: NAMES }));
  await usePhones(other);
  await link(other, 2, stranger);
  expect(await (await stranger.scan(whisper)).problem()).toBe('otherTable');

  // The keys are gone the next day, though no game is opened.
  await context.clock.setSystemTime(Date.now() + 27 * 3_600_000);
  await table.open();
  await expect
    .poll(() => table.page.evaluate(() => localStorage.getItem('mafia-moderator.phones')))
    .toBeNull();
  await Promise.all(
    [otherRoom, ...phones.map((phone) => phone.context)].map((each) => each.close())
  );
});

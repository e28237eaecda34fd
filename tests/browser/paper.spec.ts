import AxeBuilder from '@axe-core/playwright';
import { RULE_SETS, rulesOf } from '../../src/lib/machines/game/ruleSets';
import { cardsOf } from '../../src/lib/engine/deck';
import { playedGame } from '../helpers/club';
import { LONG_NAMES, savedGame } from '../helpers/games';
import { FULLEST_TABLE, setDraft } from './helpers/deck';
import { expect, test } from './helpers/test';

for (const [rules, players, paper, points, pages] of [
  ['azerbaijani', 18, 'A4', [595, 842], 3],
  ['classic', 30, 'Letter', [612, 792], 5],
  ['sport', 10, 'A4', [595, 842], 3]
]) {
  test(`${players} ${rules} cards and a one-page crib print on ${pages} sheets of ${paper}${rules === 'sport' ? ' @long' : ''}`, async ({
    table,
    page
  }) => {
    await table.open();
    await setDraft(page, { rules, names: LONG_NAMES.slice(0, players) });
    await table.tap('home.new');
    await table.tap('setup.options');
    await table.tap('print.title');
    await table.tap(page.getByRole('radio', { name: paper }));
    const cards = page.locator('[data-role]');
    expect(await cards.evaluateAll((all) => all.map((card) => card.dataset.role))).toEqual(
      cardsOf(rulesOf({ rules }).deckFor(players))
    );

    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
    expect(sizes.map((size) => size.slice(1).map((side) => Math.round(side)))).toEqual(
      Array(pages).fill(points)
    );

    // Safari before 18.2 ignores `@page`, and keeps margins of its own.
    await page.evaluate(() => {
      for (const sheet of document.styleSheets)
        for (let index = sheet.cssRules.length - 1; index >= 0; index--)
          if (sheet.cssRules[index] instanceof CSSPageRule) sheet.deleteRule(index);
    });
    const edge = paper === 'A4' ? '19mm' : '10mm';
    const safari = await page.pdf({ format: paper, margin: { top: edge, bottom: edge } });
    expect(safari.toString('latin1').match(/\/MediaBox/g)).toHaveLength(pages);
  });
}

test('the rule book opens mid-game with that game’s house rules, and reads the same whatever the deal @long', async ({
  table,
  page
}) => {
  const options = { earlyCadence: true, mayorSelfWard: false };
  const roles = cardsOf(rulesOf({ rules: 'azerbaijani' }).deckFor(12));
  const books = [];
  for (const deal of [roles, roles.toReversed()]) {
    await table.sitAt(savedGame({ options, roles: deal, moves: [{ type: 'protect', target: 9 }] }));
    for (const key of ['bar.menu', 'menu.pause', 'bar.menu', 'home.rules']) await table.tap(key);
    await expect(page.getByRole('heading', { name: /night 1\s+On$/ })).toBeVisible();
    books.push(await page.locator('main').textContent());
  }
  expect(books[0]).toBe(books[1]);
  const commissar = page.getByRole('row', { name: /Commissar/ }).getByRole('cell');
  await expect(commissar).toHaveText(['Commissar', '', 'Commissar', '', 'Commissar', '']);
  await table.tap('common.back');
  await expect(table.seat(1).or(table.button('home.resume'))).toBeVisible();
});

test('both books are whole offline, with our decisions marked @offline @long', async ({
  table,
  page
}) => {
  await table.open();
  await table.goOffline();
  await table.open('rules/');
  for (const { id, roles } of RULE_SETS) {
    await table.tap(page.getByRole('radio', { name: table.t(`${id}:name`) }));
    for (const more of await page.locator('#roles summary').all()) await table.tap(more);
    await expect(page.locator('#roles h3:visible')).toHaveCount(roles.length);
    const headings = (await page.locator('#roles h3').allInnerTexts()).join();
    for (const { name } of roles) expect(headings).toContain(table.t(name));
    const ours = page.getByRole('img', { name: table.t('book.ours') });
    // A federation's rules leave nothing to us, and are named by their edition.
    if (id === 'sport') await expect(page.locator('#start')).toContainText('2024');
    else if (id === 'werewolf') await expect(ours).toHaveCount(7);
    else expect(await ours.count()).toBeGreaterThan(10);
    await expect(page.getByText('Dmitry Davidoff')).toContainText('1986');
  }
});

test('the evening’s pages pass axe, and fit a phone at 200% text @long', async ({
  table,
  page
}) => {
  await table.store(playedGame(1, { players: 20, names: LONG_NAMES }), savedGame());
  await table.open('roster/');
  await table.tap(page.getByRole('button', { name: /from past games/ }));
  const paths = [
    'history',
    'standings',
    'roster',
    'rules',
    'print',
    'town',
    'setup',
    'roles',
    'roles/edit'
  ];
  for (const path of [...paths.map((name) => `${name}/`), 'recap/?game=game-1']) {
    await page.setViewportSize({ width: 390, height: 844 });
    await table.open(path);
    await table.idle();
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, path).toEqual([]);
    await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
  }
});

test('the rule book’s calendar wakes only the roles in the deck, and reads at 200% on a phone @long', async ({
  table,
  page
}) => {
  const woken = page.getByRole('rowheader');
  await table.open();
  await setDraft(page, {
    rules: 'classic',
    names: LONG_NAMES.slice(0, 6),
    deck: { mafia: 1, cupid: 1 }
  });
  await table.open('rules/');
  await expect(woken).toHaveText(['1. Mafia', '2. Cupid']);

  await table.store(
    savedGame({ rules: 'classic', roles: ['citizen', 'officer', 'mafia', 'citizen'] })
  );
  await table.open('rules/');
  await expect(woken).toHaveText(['1. Mafia', '2. Officer']);

  await page.setViewportSize({ width: 390, height: 844 });
  await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
  // One line of text is 45 px high.
  expect((await woken.last().boundingBox()).height).toBeLessThan(80);
});

test('every card holds its words on paper and on a phone, and the fullest crib is one page @long', async ({
  table,
  page
}) => {
  const spilling = (selector) =>
    page.locator(selector).evaluateAll(async (all) => {
      await document.fonts.ready;
      return all
        .filter((each) => each.scrollHeight > each.clientHeight + 1)
        .map((each) => each.textContent);
    });
  await table.prefer({ language: 'ru' });
  await table.open();
  await setDraft(page, FULLEST_TABLE);
  await table.open('print/');
  await expect(page.locator('[data-role="custom-r12"] .number')).toHaveText('12');
  expect(await spilling('.crib')).toEqual([]);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/MediaBox/g)).toHaveLength(5);

  await table.tap(page.getByRole('radio', { name: table.t('deck.print.all') }));
  await expect(page.locator('[data-role]')).toHaveCount(22 + 12);
  await page.emulateMedia({ media: 'print' });
  expect(await spilling('[data-role]')).toEqual([]);
  await page.emulateMedia({ media: 'screen' });

  // A taller card would move the button under it, and tell the table who holds it.
  await page.setViewportSize({ width: 390, height: 844 });
  const roles = ['citizen', 'silencer', 'bodyguard', 'custom-r1', 'custom-r2', 'custom-r3'];
  await table.sitAt(savedGame({ rules: 'classic', roles, customRoles: FULLEST_TABLE.customRoles }));
  const heights = new Set();
  for (const seat of roles.keys()) {
    await table.tap(table.seat(seat + 1));
    await table.tap('look.tap');
    heights.add(Math.round((await page.locator('.card:has([data-role])').boundingBox()).height));
    await table.pass(3000);
    await table.tap('look.done');
  }
  expect([...heights]).toEqual([476]);
});

test('the rule book puts the deck in play first, own roles too, and reads the same whatever the deal @long', async ({
  table,
  page
}) => {
  const customRoles = [{ id: 'custom-a', name: '<i>Seer</i>', text: '† {role}', side: 'town' }];
  const roles = ['witch', 'custom-a', 'don', 'citizen', 'citizen'];
  const books = [];
  for (const deal of [roles, roles.toReversed()]) {
    await table.store(savedGame({ rules: 'classic', roles: deal, customRoles }));
    await table.open('rules/');
    await expect(page.locator('#roles h3:visible')).toContainText([
      'Don',
      'Witch',
      'Citizen',
      '<i>Seer</i>'
    ]);
    await expect(page.locator('#roles h3:visible')).toHaveCount(4);
    await expect(page.getByText('† {role} Wins with the town.')).toBeVisible();
    books.push(await page.locator('main').textContent());
  }
  expect(books[0]).toBe(books[1]);
});

import { seeded } from '../../src/lib/engine/chance';
import { newKey } from '../../src/lib/phones/keys';
import { drawQr } from '../../src/lib/phones/qr';
import {
  cardLook,
  dealTo,
  HOUR,
  linkAddress,
  phoneTable,
  tableAddress,
  tenLetterNames
} from '../helpers/phoneCodes';
import { readCode } from '../helpers/zbar';
import { expect, test } from './helpers/test';
import { wordsIn } from './helpers/words';

const t = wordsIn('ru');

test.use({ basePath: '/club/mafia', viewport: { width: 320, height: 568 }, locale: 'ru-RU' });

/** A table whose second seat is linked as a Mafia player, with a partner at the fifth. */
async function linkedTable(site) {
  const table = phoneTable({ site: site.url, now: Date.now(), options: { playOn: true } });
  const key = newKey();
  const knows = [{ says: 'round.partners', seats: [5] }];
  const link = await linkAddress(table, key, cardLook(table, 2, 'mafia', { knows }));
  const rematch = { ...table, now: table.now + 1000, gameId: 'second' };
  const deal = await tableAddress(rematch, dealTo(rematch, [key], ['doctor']));
  return { link, deal };
}

async function hold(page) {
  await page.locator('[data-held-card]').hover();
  await page.mouse.down();
}

test('a phone shows its card only while it is held, and loads nothing of the app', async ({
  page,
  site,
  errors
}) => {
  const { link, deal } = await linkedTable(site);
  const role = page.locator('[data-role]');
  await page.goto(link);
  await expect(page.locator('h1')).toHaveText('Boris');
  await expect(page).toHaveURL(`${site.url}phone/`);
  await expect(page.locator('[data-option=playOn] dd')).toHaveText(t('book.on'));
  await expect(role).toHaveCount(0);
  await hold(page);
  await expect(role).toHaveText(t('classic:role.mafia'));
  await expect(page.locator('.card')).toContainText(t('classic:does.mafia.playOn'));
  await expect(page.locator('[data-knows]')).toContainText(/5\sElena/);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(role).toHaveCount(0);
  await page.mouse.up();

  // Only the fragment differs, so the open page takes this code.
  await page.goto(deal);
  await expect(page.locator('h1')).toHaveText('Anna');
  await expect(page).toHaveURL(`${site.url}phone/`);
  await page.reload();
  await hold(page);
  await expect(role).toHaveText(t('classic:role.doctor'));
  await page.mouse.up();
  await expect(role).toHaveCount(0);

  expect(site.requests.filter((path) => !/\/(phone|icons)\//.test(path))).toEqual([]);
  expect(errors).toEqual([]);
});

test("every tab follows the newest code, and the evening's end empties the phone @long", async ({
  context,
  page,
  site
}) => {
  await context.clock.install();
  const { link, deal } = await linkedTable(site);
  await page.goto(link);
  await expect(page.locator('h1')).toHaveText('Boris');
  const next = await context.newPage();
  await next.goto(deal);
  await expect(page.locator('h1')).toHaveText('Anna');
  await next.goto(link);
  await expect(next.locator('h1')).toHaveText(t('phone.old'));
  await context.clock.fastForward(13 * HOUR);
  await expect(page.locator('h1')).toHaveText(t('phone.notLinked'));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a phone that may store nothing says so, and still shows the linked card @long', async ({
  page,
  site
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  const { link, deal } = await linkedTable(site);
  await page.goto(deal);
  await expect(page.locator('h1')).toHaveText(t('phone.noStorage'));
  await page.goto(link);
  await expect(page.getByRole('alert')).toHaveText(t('phone.unsaved'));
  await hold(page);
  await expect(page.locator('[data-role=mafia]')).toBeVisible();
});

test('zbar reads the code of 20 players from a screenshot scaled to 300 px @long', async ({
  page
}) => {
  const table = phoneTable({ names: tenLetterNames(20) });
  const real = await tableAddress(table, dealTo(table, table.names.map(newKey)));
  // A code's digits are random, and zbar misses about one such picture in a hundred, so these are seeded.
  const draw = seeded(1);
  const address = real.replace(/\d+$/, (digits) => digits.replace(/\d/g, () => String(draw(10))));
  const { viewBox, path } = drawQr(address);
  await page.setViewportSize({ width: 820, height: 820 });
  await page.setContent(`<svg width="640" viewBox="${viewBox}"><path d="${path}"/></svg>`);
  const shot = (await page.locator('svg').screenshot()).toString('base64');
  await page.setContent(`<img width="300" src="data:image/png;base64,${shot}">`);
  expect(readCode(await page.locator('img').screenshot())).toBe(address);
});

import { expect } from '@playwright/test';
import { readCode } from '../../helpers/zbar';
import { SCREENS } from '../helpers/looks';

/** A reserved name, which leads nowhere. Phones are offered only over HTTPS, and never from loopback. */
export const PUBLIC_SITE = { url: 'https://table.test/' };

/** Answers a context's requests to that name from the test's own server. */
export const publish = (context, site) =>
  context.route(`${PUBLIC_SITE.url}**`, async (route) => {
    const answer = await fetch(route.request().url().replace(PUBLIC_SITE.url, site.url));
    const [status, headers] = [answer.status, Object.fromEntries(answer.headers)];
    await route.fulfill({ status, headers, body: Buffer.from(await answer.arrayBuffer()) });
  });

/** What a camera reads from the table's screen. */
export async function codeOn({ page }) {
  await page.locator('[data-qr]').waitFor();
  const address = readCode(await page.screenshot());
  expect(address).toContain(PUBLIC_SITE.url);
  return address;
}

/** A player's phone, which has a browser and storage of its own. */
export class Phone {
  static async of(browser, site) {
    const context = await browser.newContext({ viewport: SCREENS.phone, locale: 'en-GB' });
    await publish(context, site);
    return Object.assign(new Phone(), { context });
  }

  /** A camera opens each code in a new tab. */
  async scan(address) {
    await this.page?.close();
    this.page = await this.context.newPage();
    await this.page.goto(address);
    return this;
  }

  /** Holds the card down, and gives its role and all its words. */
  async hold() {
    const { page } = this;
    await page.locator('[data-held-card]').hover();
    await page.mouse.down();
    await page.locator('[data-role], [data-secret]').first().waitFor();
    const seen = await page.evaluate(() => ({
      role: document.querySelector('[data-role]')?.dataset.role,
      secrets: [...document.querySelectorAll('[data-secret]')].map((each) => each.dataset.secret),
      text: document.body.innerText
    }));
    await page.mouse.up();
    return seen;
  }

  problem() {
    return this.page.locator('[data-problem]').getAttribute('data-problem');
  }
}

export async function usePhones(table) {
  await table.tap('phones.usePhones');
  await table.tap(table.page.getByRole('dialog').locator('.main'));
}

/** Takes a player's look as far as the code that links their phone. */
export async function openLink(table, seat) {
  await table.tap(table.seat(seat));
  await table.hold();
  await table.pass(3000);
  await table.tap('phones.link');
}

import { serveSite } from '../helpers/site';
import { expect, test } from '../helpers/test';

for (const path of ['', 'play/', 'settings/']) {
  test(`the content security policy keeps /${path} to its own origin${path && ' @long'}`, async ({
    table,
    page
  }) => {
    const other = await serveSite();
    await table.open(path);
    await page.evaluate((url) => {
      window.refused = new Set();
      addEventListener('securitypolicyviolation', (event) =>
        window.refused.add(event.effectiveDirective)
      );
      fetch(url).catch(() => {});
      const add = (tag, fields) =>
        document.body.append(Object.assign(document.createElement(tag), fields));
      for (const tag of ['img', 'script', 'audio']) add(tag, { src: url });
      add('link', { rel: 'stylesheet', href: url });
      add('div', { innerHTML: '<img src="data:," onerror="window.ran = true">' });
    }, other.url);
    await expect
      .poll(() => page.evaluate(() => [...window.refused].sort().join(' ')))
      .toBe('connect-src img-src media-src script-src-attr script-src-elem style-src-elem');
    other.stop();
    expect(other.requests).toEqual([]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await page.close();
    for (const error of table.errors.splice(0)) expect(error).toMatch(/Content Security Policy/);
  });
}

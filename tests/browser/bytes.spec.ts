import { weigh } from './helpers/bytes';
import { expect, test } from './helpers/test';

test('the first screen and the offline cache keep within their byte budgets @offline', async ({
  browser,
  site
}) => {
  const { firstScreenJs, firstScreen, cached } = await weigh(browser, site);
  expect.soft(firstScreenJs).toBeLessThanOrEqual(60);
  expect.soft(firstScreen).toBeLessThanOrEqual(100);
  expect.soft(cached).toBeLessThanOrEqual(1100);
  // It has weighed the app, and not an error page.
  expect(firstScreenJs).toBeGreaterThan(20);
  expect(cached).toBeGreaterThan(300);
});

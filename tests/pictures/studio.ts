import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { forScripts } from '../browser/helpers/context';
import { listen } from '../browser/helpers/ears';
import { SCREENS } from '../browser/helpers/looks';
import { serveSite } from '../browser/helpers/site';
import { Table } from '../browser/helpers/table';

export const site = await serveSite();
export const browser = await chromium.launch(launchOptions());

export async function atTable(work, options = {}) {
  const context = await forScripts(
    await browser.newContext({
      viewport: SCREENS.landscape,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options
    })
  );
  await context.clock.install();
  await listen(context, 'works');
  await work(new Table(await context.newPage(), site));
  await context.close();
}

export async function shoot(page, path = undefined) {
  await page.evaluate('document.fonts.ready');
  return page.screenshot({ path, type: 'jpeg', quality: 70 });
}

export async function closeStudio() {
  await browser.close();
  site.stop();
}

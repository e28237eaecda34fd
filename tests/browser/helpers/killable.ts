import { chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium';
import { listen } from './ears';

/** A browser on a profile that outlives it. `kill` gives it no chance to tidy up. */
export async function launch(profile) {
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  await listen(context, 'works');
  await context.clock.install();
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  const closed = new Promise((resolve) => context.on('close', resolve));
  return { context, page: context.pages()[0], kill: () => process.kill(id, 'SIGKILL') && closed };
}

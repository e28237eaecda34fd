// Renders the app's icons from static/icons/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium';

/** A maskable icon may be cut to its middle 80%, so it gets a wider margin. */
const ICONS = [
  { file: 'icon-192', size: 192, margin: 2 },
  { file: 'icon-512', size: 512, margin: 2 },
  { file: 'apple-touch-icon', size: 180, margin: 4 },
  { file: 'maskable-512', size: 512, margin: 12 }
];

const svg = readFileSync('static/icons/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions());
for (const { file, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const box = `${-margin} ${-margin} ${100 + 2 * margin} ${100 + 2 * margin}`;
  await page.setContent(`<body style="margin:0;line-height:0">${svg.replace('0 0 100 100', box)}`);
  await page.screenshot({ path: `static/icons/${file}.png` });
}
await browser.close();

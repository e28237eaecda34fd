import { test as base, expect } from '@playwright/test';
import { listen } from './ears';
import { serveSite } from './site';
import { Table } from './table';

/** Every test gets its own host and a table at it, and fails on any exception in a page. */
export const test = base.extend({
  /** The device's own voice: see ears.ts. */
  speech: ['works', { option: true }],
  basePath: ['', { option: true }],
  // Filling its cache takes longer than the rest of a short test, so only @offline tests get it.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  serviceWorkers: ({}, use, { tags }) => use(tags.includes('@offline') ? 'allow' : 'block'),

  site: async ({ basePath }, use) => {
    const site = await serveSite({ base: basePath });
    await use(site);
    site.stop();
  },

  sounds: ({ context, speech }, use) => listen(context, speech).then(use),

  /** Exceptions and console errors. A test that expects some takes them out. */
  errors: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        errors.push(message.text());
    });
    await use(errors);
    expect(errors).toEqual([]);
  },

  table: async ({ context, page, site, sounds, errors }, use) => {
    await context.clock.install();
    await use(Object.assign(new Table(page, site), { sounds, errors }));
  }
});

export { expect };

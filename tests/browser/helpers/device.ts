import { expect } from '@playwright/test';
import { summaryOf } from '../../../src/lib/record/summary';
import { wordsIn } from './words';

/** A link may take the page away in the middle of a question, which then gets this answer. */
const unlessLeaving = (answer) => (error) => {
  if (/destroyed|navigat/.test(error.message)) return answer;
  throw error;
};

const BUSY =
  '[data-saving="true"], [data-writing="true"], [data-speaking="true"], [aria-busy="true"]';

/** Runs in the page. */
function untilIdle(busy) {
  return new Promise((resolve) => {
    const check = () => document.querySelector(busy) ?? (observer.disconnect(), resolve(true));
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    check();
  });
}

/** Runs in the page. Says whether it has saved, spoken or drawn anything since it was last asked. */
function hasChanged() {
  if (window.changed === undefined)
    new MutationObserver(() => (window.changed = true)).observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-saving', 'data-writing', 'data-speaking', 'aria-busy', 'aria-pressed']
    });
  const changed = window.changed ?? true;
  window.changed = false;
  return changed;
}

/** Runs in a page before the app ever has: lays the database out as the first release did. */
export async function restoreDatabase(stores) {
  const request = indexedDB.open('mafia-moderator');
  request.onupgradeneeded = () => {
    const database = request.result;
    database.createObjectStore('games', { keyPath: 'id' });
    database
      .createObjectStore('summaries', { keyPath: 'id' })
      .createIndex('byStatus', ['status', 'updatedAt']);
    database.createObjectStore('shelf');
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction(Object.keys(stores), 'readwrite');
  for (const [name, rows] of Object.entries(stores)) {
    const store = transaction.objectStore(name);
    for (const [key, value] of rows) store.put(value, store.keyPath ? undefined : key);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
}

/** A page of the app, as a finger meets it. Its context must have Playwright's clock installed. */
export class Device {
  taps = 0;
  t = wordsIn('en');

  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  button(key, values) {
    const name = this.t(key, values);
    const { page } = this;
    return page
      .getByRole('button', { name, exact: true })
      .or(page.getByRole('link', { name, exact: true }))
      .last();
  }

  seat(seat) {
    return this.page.locator(`[data-seat="${seat}"]`);
  }

  get main() {
    return this.page.locator('.button.main').last();
  }

  /** Waits until nothing is being saved or said. */
  async idle(busy = BUSY) {
    while (!(await this.page.evaluate(untilIdle, busy).catch(unlessLeaving(false))));
  }

  /** Lets time pass, in steps too short for any of the app's watchdogs to bite. */
  async pass(milliseconds) {
    for (let left = milliseconds; left > 0; left -= 500) {
      await this.idle();
      await this.page.clock.runFor(Math.min(left, 500));
    }
    await this.idle();
  }

  /** The same in one step, where nothing is being said. */
  async skip(milliseconds) {
    await this.idle();
    await this.page.clock.runFor(milliseconds);
  }

  /** Lets time pass until the app does something, or for ten seconds. */
  async passUntilChange() {
    await this.idle();
    for (let waited = 0; waited < 10_000; waited += 500) {
      await this.page.clock.runFor(500);
      if (await this.page.evaluate(hasChanged).catch(unlessLeaving(true))) break;
    }
    await this.idle();
  }

  async passUntil(happened) {
    for (let waited = 0; !(await happened()); waited += 500) {
      if (waited > 120_000) throw new Error(`Two minutes passed without ${happened}`);
      await this.pass(500);
    }
  }

  /** Taps a locator, or the button with this message, once input has rested. */
  async tap(target, values = undefined) {
    await this.pass(410);
    await this.activate(typeof target === 'string' ? this.button(target, values) : target);
    this.taps++;
    await this.idle();
  }

  activate(locator) {
    return locator.click();
  }

  async open(path = '') {
    await this.page.goto(this.site.url + path);
    await this.drawn();
  }

  async reload() {
    await this.page.reload();
    await this.drawn();
  }

  async drawn() {
    await this.page.locator('main h1, header h1').first().waitFor();
    await this.page.locator('[data-store="unread"]').waitFor({ state: 'detached' });
  }

  /** Sets the device's settings for every page that opens from now on. */
  prefer(settings) {
    if (settings.language) this.t = wordsIn(settings.language);
    return this.page
      .context()
      .addInitScript(
        (json) => localStorage.setItem('mafia-moderator.settings', json),
        JSON.stringify(settings)
      );
  }

  /** Visits once, and takes the network away. */
  async goOffline() {
    await expect(this.page.locator('[data-offline="ready"]')).toBeVisible();
    this.site.stop();
    await this.page.context().setOffline(true);
  }

  /** All rows of one of the app's object stores. */
  rows(store = 'games') {
    return this.page.evaluate(async (store) => {
      const settled = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await settled(indexedDB.open('mafia-moderator'));
      const rows = await settled(database.transaction(store).objectStore(store).getAll());
      database.close();
      return rows;
    }, store);
  }

  /** The saved record of this window's game, or else of the last to be written. */
  async stored() {
    // On a busy machine a write can take over a second, and the app then shows the move first.
    await this.idle(`${BUSY}, .unsaved`);
    const id = await this.page.evaluate(() =>
      JSON.parse(sessionStorage.getItem('mafia-moderator.game'))
    );
    const records = (await this.rows()).map(({ record }) => record);
    return (
      records.find((record) => record.id === id) ??
      records.sort((a, b) => a.updatedAt.localeCompare(b.updatedAt)).at(-1)
    );
  }

  /** Puts records straight into the device's store, and ends on the home screen. */
  async store(...records) {
    await this.put(...records);
    await this.open();
  }

  async put(...records) {
    await this.page.goto(`${this.site.url}icons/icon.svg`);
    await this.page.evaluate(restoreDatabase, {
      games: records.map((record) => [
        record.id,
        { id: record.id, writer: '', revision: 1, record }
      ]),
      summaries: records.map((record) => [record.id, summaryOf(record)])
    });
  }
}

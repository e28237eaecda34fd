import { expect } from '@playwright/test';
import { tableView } from '../../../src/lib/views/table';

/** Time now passes only when a test lets it, so a tablet that moderates stays on its step. */
export async function stopClock(table) {
  await table.page.clock.pauseAt(Date.now() + 3_600_000);
  // SvelteKit waits for a frame before it follows a link.
  table.activate = async (target) => {
    const isLink = await target.evaluate((element) => element.matches('a'));
    await target.click();
    if (isLink) await table.page.clock.runFor(20);
  };
}

/** All of a save that says where the game stands. Timers run, and a resume marks a night turn, so those are left out. */
export function placeOf({ id, players, moves, status, progress }) {
  return {
    id,
    players,
    moves,
    status,
    progress: {
      ...progress,
      timers: null,
      marks: progress?.marks?.filter((mark) => mark !== 'turn')
    }
  };
}

/** The scene, and the words of it that are on screen. */
export function sceneOn(page) {
  return page.locator('[data-scene]').evaluate((game) => ({
    scene: game.dataset.scene,
    says: [...game.querySelectorAll('[data-say]')].map((line) => line.dataset.say)
  }));
}

export async function expectCover(table) {
  await expect(table.page.locator('[data-scene]')).toHaveAttribute('data-scene', 'paused');
  await expect(table.page.locator('[data-seat], [data-role], [data-secret], .host')).toHaveCount(0);
}

/** The seats show only cards that the table has seen, and a card's face only as it is announced. */
export async function expectNoSecret({ page }, { live }) {
  const shown = await page.evaluate(() => ({
    secrets: document.querySelectorAll('[data-secret], .secret, .host').length,
    faces: [...document.querySelectorAll('[data-role]')].map(({ dataset }) => dataset.role),
    cards: [...document.querySelectorAll('[data-seat]:has(.role)')].map(({ dataset }) =>
      Number(dataset.seat)
    )
  }));
  const { seats, lines } = tableView(live);
  const cards = seats.flatMap(({ seat, card }) => (card ? [seat] : []));
  expect(shown.secrets).toBe(0);
  expect(cards).toEqual(expect.arrayContaining(shown.cards));
  expect(lines.map(({ card }) => card?.role.id)).toEqual(expect.arrayContaining(shown.faces));
}

function inPage() {
  const disk = (window.disk = { fault: null, store: 'games', left: 0, failed: 0, readable: true });
  const ours = (database) => database.name === 'mafia-moderator';
  const strikes = () => disk.left > 0 && (disk.left--, ++disk.failed);

  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode, options) {
    // The tests' own reads name no mode.
    const lost = mode === 'readwrite' ? disk.fault === 'lost' && strikes() : mode && !disk.readable;
    if (ours(this) && lost) this.close();
    return transaction.call(this, stores, mode, options);
  };

  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    const hit = ours(this.transaction.db) && this.name === disk.store && disk.fault !== 'lost';
    const fault = hit && strikes() && disk.fault;
    if (fault === 'quota') throw new DOMException('The disk is full.', 'QuotaExceededError');
    const request = put.apply(this, args);
    if (fault === 'abort') request.addEventListener('success', () => this.transaction.abort());
    // A transaction with a request always pending never commits.
    const keepOpen = () => (this.count().onsuccess = keepOpen);
    if (fault === 'hang') keepOpen();
    return request;
  };
}

/** Real IndexedDB, made to fail. `fault` is 'quota', 'lost', 'abort' or 'hang'. */
export async function faultyDisk(page) {
  await page.addInitScript(inPage);
  const set = (values) =>
    page.evaluate((values) => void Object.assign(window.disk, values), values);
  return {
    /** The next `times` writes fail, as they reach `store`. */
    fail: (fault, { times = Infinity, store = 'games' } = {}) =>
      set({ fault, store, left: times, failed: 0 }),
    failReads: () => set({ readable: false }),
    mend: () => set({ left: 0, readable: true }),
    failed: () => page.evaluate(() => window.disk.failed)
  };
}

/** Short games in which every role of the deck still gets a turn. The seats are those of `savedGame`. */
export const SHORT = {
  azerbaijani: {
    game: { rules: 'azerbaijani', players: 9, options: { earlyCadence: true } },
    plan: [
      { type: 'protect', target: 9 },
      { type: 'nominate', by: 1, target: 3 },
      { type: 'suspects', seats: [3, 6] },
      { type: 'vote', tally: { 3: 6, 6: 3 } },
      { type: 'attack', target: 4 },
      { type: 'shoot', target: 5 },
      { type: 'peek', target: 1 },
      { type: 'publish', tell: true },
      { type: 'strike', target: null },
      { type: 'suspects', seats: [1] },
      { type: 'vote', tally: { 1: 7 } },
      { type: 'revenge', target: 6 },
      { type: 'blast', target: 8 }
    ]
  },
  classic: {
    game: {
      rules: 'classic',
      roles: ['mafia', 'doctor', 'officer', 'cupid', 'citizen', 'citizen']
    },
    plan: [
      { type: 'attack', target: 2 },
      { type: 'save', target: 6 },
      { type: 'investigate', target: 1 },
      { type: 'pair', seats: [1, 5] },
      { type: 'vote', tally: { 1: 1, 3: 1 } },
      { type: 'attack', target: 6 },
      { type: 'investigate', target: null },
      { type: 'vote', tally: { 1: 3 } }
    ]
  }
};

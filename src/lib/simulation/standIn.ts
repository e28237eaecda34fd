import { seeded } from '../engine/chance';
import { utterancesOf } from '../engine/line';
import type { Device, HeardTurn, Phones } from '../machines/shared/device';
import { nextRow, readRow, type Row } from '../record/rows';

/** The clock of XState's actors, and its time in milliseconds. */
export interface Clock {
  now(): number;
  setTimeout(run: () => void, milliseconds: number): unknown;
  clearTimeout(timer: unknown): void;
}

const MS_PER_PHRASE = 1500;
const MS_PER_WRITE = 300;

const PREFERENCES = {
  hostVoice: false,
  readNews: true,
  ambience: true,
  stings: true,
  turnSeconds: 20,
  discussionSeconds: 300,
  defenceSeconds: 60,
  speechSeconds: 60
};
const TIMESTAMP = '2000-01-01T00:00:00.000Z';

/** Resolves to `true` after a while, or to `false` at the signal. */
export const lasting = (
  clock: Clock,
  milliseconds: number,
  signal?: AbortSignal
): Promise<boolean> =>
  new Promise((resolve) => {
    if (signal?.aborted) return resolve(false);
    const end = (): void => {
      clock.clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve(!signal?.aborted);
    };
    const timer = clock.setTimeout(end, milliseconds);
    signal?.addEventListener('abort', end);
  });

/** A device with its disk in memory, no other window, and a voice that takes its time and makes no sound. */
export function standIn(clock: Clock, seed: number, disk = new Map<string, Row>()): Device {
  const held = new Map<string, Omit<Row, 'writer'>>();
  const turns = new Map<string, readonly HeardTurn[]>();
  let ids = 0;
  let phones: Phones | null = null;
  return {
    now: () => clock.now(),
    timestamp: () => TIMESTAMP,
    newId: () => `${seed}.${++ids}`,
    draw: seeded(seed),
    preferences: () => PREFERENCES,
    readingTime: (lines) => lines.flatMap(utterancesOf).length * MS_PER_PHRASE,
    store: {
      async load(id) {
        const row = held.get(id) ?? disk.get(id);
        return row ? readRow(row, TIMESTAMP) : null;
      },
      async write(record, claim, signal) {
        if (!(await lasting(clock, MS_PER_WRITE, signal)))
          throw new Error('The write was given up');
        const row = nextRow(disk.get(record.id), record, claim);
        if (row) disk.set(row.id, row);
        return row;
      },
      retire: async () => {},
      hold: (record, revision) => void held.set(record.id, { id: record.id, record, revision }),
      release: (id) => void held.delete(id)
    },
    windows: { self: String(seed), isHeld: async () => false, seize: () => () => {} },
    turns: {
      recall: (game) => turns.get(game) ?? [],
      keep: (game, heard) => void turns.set(game, heard)
    },
    phones: {
      canBeUsed: () => false,
      newKey: () => `${seed}.${++ids}`,
      recall: () => phones,
      keep: (kept) => void (phones = kept)
    },
    voice: {
      say: (lines, signal) =>
        lasting(clock, lines.flatMap(utterancesOf).length * MS_PER_PHRASE, signal).then(() => true),
      retryDeviceVoice: () => {},
      chime: () => {},
      sting: () => {},
      startAmbience: () => () => {}
    }
  };
}

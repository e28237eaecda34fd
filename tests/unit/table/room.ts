import { createActor } from 'xstate';
import { utterancesOf } from '../../../src/lib/engine/line';
import { stepOf } from '../../../src/lib/machines/game';
import { sessionMachine } from '../../../src/lib/machines/session';
import { phraseOf } from '../../../src/lib/messages/keys';
import { marksOn, withMarks } from '../../../src/lib/record/marks';
import { nextRow } from '../../../src/lib/record/rows';
import { lasting, standIn } from '../../../src/lib/simulation/standIn';
import { savedGame } from '../../helpers/games';

const promisesSettle = () => new Promise(setImmediate);

/** Time that passes only when a test lets it, from one timer to the next. */
class Clock {
  #now = 0;
  #timers = new Set();

  now = () => this.#now;
  clearTimeout = (timer) => void this.#timers.delete(timer);
  setTimeout = (run, milliseconds) => {
    const timer = { run, at: this.#now + milliseconds };
    this.#timers.add(timer);
    return timer;
  };

  async pass(milliseconds) {
    const end = this.#now + milliseconds;
    for (;;) {
      await promisesSettle();
      let next;
      for (const timer of this.#timers)
        if (timer.at <= end && !(next?.at <= timer.at)) next = timer;
      this.#now = next?.at ?? end;
      if (!next) return;
      this.#timers.delete(next);
      next.run();
    }
  }
}

/** One window of the app: the real session, table, moderator and saver on a stand-in device. */
class Window {
  failures = [];
  /** The games that are only in this window's memory. */
  unsaved = new Set();
  /** It hears of no other window, as a frozen one may not. */
  isDeaf = false;
  isClosed = false;
  /** The table's actor, or the last that there was. */
  table = undefined;

  constructor(room, number) {
    this.room = room;
    const { clock, disk, locks } = room;
    const plain = standIn(clock, room.seed + number, disk);
    let speech = Promise.resolve();

    const store = {
      ...plain.store,
      load: (id) =>
        room.faults.read ? Promise.reject(new Error('No read')) : plain.store.load(id),
      async write(record, claim, signal) {
        const fault = room.faults.write?.();
        const done = await lasting(
          clock,
          { hang: 1e9, slow: 2500 }[fault] ?? room.writeTime,
          signal
        );
        if (!done || fault === 'error' || this.isClosed) throw new Error('No write');
        const row = nextRow(disk.get(record.id), record, claim);
        if (row) disk.set(row.id, row);
        return row;
      },
      retire: async (id) => void room.retired.push(id),
      hold: (record, revision) => (this.unsaved.add(record.id), plain.store.hold(record, revision)),
      release: (id) => (this.unsaved.delete(id), plain.store.release(id))
    };
    const windows = {
      self: String(number),
      isHeld: async (id) => locks.has(id),
      seize: (id, on) => {
        const [before, ours] = [locks.get(id), { on, window: this }];
        locks.set(id, ours);
        if (before && !before.window.isDeaf) clock.setTimeout(before.on.lost, 0);
        return () => locks.get(id) === ours && locks.delete(id);
      }
    };
    const speak = async (lines, signal) => {
      for (const each of lines.flatMap(utterancesOf)) {
        if (signal?.aborted || this.isClosed) break;
        if (room.faults.voice?.()) return false;
        room.hear('key' in each ? phraseOf(each.key).replace(/^say\./, '') : `seat.${each.seat}`);
        await lasting(clock, room.phraseTime, signal);
      }
      return true;
    };
    const voice = {
      ...plain.voice,
      say: (lines, signal) => (speech = speech.then(() => speak(lines, signal))),
      // A frozen window runs no timers, so it can't ring into another window's night.
      chime: (bells) => this.isDeaf || room.hear(bells === 'once' ? 'bell' : 'chime'),
      sting: (stings) => room.stings.push(...stings.map((sting) => ({ sting, at: clock.now() }))),
      startAmbience: () => (room.rain++, () => room.rain--)
    };
    const preferences = () => ({ ...plain.preferences(), ...room.preferences });

    room.turns ??= plain.turns;
    const readingTime = (lines) => lines.flatMap(utterancesOf).length * room.phraseTime;
    this.device = {
      ...plain,
      readingTime,
      store,
      windows,
      voice,
      preferences,
      turns: room.turns,
      phones: room.phones ?? plain.phones
    };
    this.session = createActor(sessionMachine, {
      input: this.device,
      clock,
      inspect: room.inspect
    });
    this.session.subscribe({ error: (error) => this.failures.push(error) });
    this.session.on('failure', ({ error }) => this.failures.push(error));
    this.session.subscribe(({ children }) => (this.table = children.table ?? this.table));
    this.session.start();
  }

  get now() {
    return this.table.getSnapshot();
  }
  get sessionNow() {
    return this.session.getSnapshot();
  }
  get live() {
    return this.now.context.shown.value;
  }
  get step() {
    return stepOf(this.live.position.snapshot);
  }
  get task() {
    return this.now.value.open.cover.playing?.task.atTheSeats;
  }
  get moderator() {
    return this.is('seated') ? this.now.children.moderator?.getSnapshot() : undefined;
  }
  get saver() {
    return this.sessionNow.context.opened?.saver.getSnapshot();
  }

  is(tag) {
    const { sessionNow } = this;
    return sessionNow.hasTag(tag) || (sessionNow.hasTag('seated') && this.now.hasTag(tag));
  }

  send(event) {
    if (['open', 'leave', 'giveUp'].includes(event.type)) this.session.send(event);
    else this.sessionNow.children.table?.send(event);
  }

  /** Sends each event, or type of event, and waits for its save. */
  async tap(...events) {
    for (const event of events) {
      this.send(typeof event === 'string' ? { type: event } : event);
      await this.room.pass(this.room.writeTime * 2);
    }
  }

  open({ id = 'test-game', how = 'open', tapped = true } = {}) {
    return this.tap({ type: 'open', id, how, tapped });
  }

  /** With no chance to tidy up. */
  close() {
    this.isClosed = true;
    this.session.stop();
  }
}

/** A device with its disk, its clock, its windows, and all that is heard in the room. */
export class Room {
  clock = new Clock();
  disk = new Map();
  locks = new Map();
  retired = [];
  preferences = {};
  /** `write` gives 'error', 'hang', 'slow' or nothing for each write; `voice` whether a phrase fails. */
  faults = {};
  writeTime = 10;
  phraseTime = 0;
  sounds = [];
  stings = [];
  /** The device's log of brisk turns, which all its windows share. */
  turns = undefined;
  /** The keys of players' phones, where a test lets phones reach the device. */
  phones = undefined;
  seed = 0;
  /** How many windows are playing wind and rain. */
  rain = 0;
  inspect = undefined;
  #windows = 0;

  constructor(...records) {
    for (const record of records)
      this.disk.set(record.id, { id: record.id, writer: '', revision: 1, record });
  }

  hear(sound) {
    this.sounds.push({ sound, at: this.clock.now() });
  }

  /** What has been heard since this was last asked. */
  heard() {
    return this.sounds.splice(0).map(({ sound }) => sound);
  }

  stored(id = 'test-game') {
    return this.disk.get(id)?.record;
  }

  window() {
    return new Window(this, ++this.#windows);
  }

  /** As the gate does from a window that does not hold the game. */
  mark(mark, id = 'test-game') {
    const row = this.disk.get(id);
    this.disk.set(id, { ...row, record: withMarks(row.record, [...marksOn(row.record), mark]) });
    const holder = this.locks.get(id);
    if (holder && !holder.window.isDeaf) holder.on.marked();
  }

  pass(milliseconds) {
    return this.clock.pass(milliseconds);
  }

  async passUntil(happened) {
    for (let waited = 0; !happened(); waited += 500) {
      if (waited > 120_000) throw new Error(`Two minutes passed without ${happened}`);
      await this.pass(500);
    }
  }
}

/** A window that has resumed this game. */
export async function atTable(fields = {}, preferences = {}) {
  const room = Object.assign(new Room(savedGame(fields)), { preferences });
  const table = room.window();
  await table.open();
  return { room, table };
}

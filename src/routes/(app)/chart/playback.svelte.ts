import { frameAfter, playedOut, type Frame, type EventLog } from '$lib/chart/eventLog';
import type { GameEvent } from '$lib/machines/game/common';
import { seeded } from '$lib/engine/chance';

/** Milliseconds between steps: long enough to read the state that has lit up. */
const BEAT = 1400;

/** Steps through a game's log of events on the chart page. It never changes a real game. */
export class Playback {
  log: EventLog;
  at: number;
  playing: boolean = $state(false);
  /** Whether an event was sent by hand, so that the log no longer matches the original game. */
  isAltered: boolean = $state(false);
  #original: EventLog;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(log: EventLog, at = 0) {
    this.#original = log;
    this.log = $state.raw(log);
    this.at = $state(at);
  }

  get frame(): Frame {
    const frame = this.log[this.at];
    if (!frame) throw new Error(`The log has no frame ${this.at}`);
    return frame;
  }

  get atEnd(): boolean {
    return this.at === this.log.length - 1;
  }

  goTo(index: number): void {
    this.pause();
    this.at = Math.min(Math.max(index, 0), this.log.length - 1);
  }

  play(): void {
    this.goTo(this.atEnd ? 0 : this.at + 1);
    this.playing = !this.atEnd;
    if (!this.playing) return;
    this.#timer = setInterval(() => {
      if (!this.atEnd) this.at++;
      if (this.atEnd) this.pause();
    }, BEAT);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.playing = false;
  }

  /** Sends an event at the current step, and plays the rest of the game at random. */
  send(event: GameEvent): void {
    const frame = frameAfter(this.frame.snapshot, event);
    if (!frame) return;
    this.log = playedOut([...this.log.slice(0, this.at + 1), frame], seeded(this.at));
    this.isAltered = true;
    this.goTo(this.at + 1);
  }

  /** Drops the events that were sent by hand, and goes back to the step before the first. */
  restore(): void {
    const parting = this.log.findIndex((frame, index) => frame !== this.#original[index]);
    this.log = this.#original;
    this.isAltered = false;
    this.goTo(Math.min(this.at, Math.max(parting - 1, 0)));
  }

  /** Takes a newer log of the game. A viewer who was at the end stays at the end. */
  follow(log: EventLog): void {
    this.#original = log;
    if (this.isAltered) return;
    this.at = this.atEnd ? log.length - 1 : Math.min(this.at, log.length - 1);
    this.log = log;
  }
}

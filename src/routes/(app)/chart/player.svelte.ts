import { frameAfter, playedOut, type Frame, type EventLog } from '$lib/chart/eventLog';
import type { GameEvent } from '$lib/machines/game/common';
import { seeded } from '$lib/engine/chance';

/** Long enough to read the state that has lit up. */
const BEAT = 1400;

/** A log, and a place on it. Nothing here ever reaches a real game. */
export class Player {
  log: EventLog;
  at: number;
  playing: boolean = $state(false);
  /** Whether an event has been sent by hand, so that the log is no longer the game that it was. */
  strayed: boolean = $state(false);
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

  /** Sends an event from here, and lets chance play the rest of the game that follows from it. */
  send(event: GameEvent): void {
    const frame = frameAfter(this.frame.snapshot, event);
    if (!frame) return;
    this.log = playedOut([...this.log.slice(0, this.at + 1), frame], seeded(this.at));
    this.strayed = true;
    this.goTo(this.at + 1);
  }

  /** Drops what was sent by hand, and goes back to where the two games part. */
  restore(): void {
    const parting = this.log.findIndex((frame, index) => frame !== this.#original[index]);
    this.log = this.#original;
    this.strayed = false;
    this.goTo(Math.min(this.at, Math.max(parting - 1, 0)));
  }

  /** Takes the log of a game that has moved. Whoever was watching its end stays at the end. */
  follow(log: EventLog): void {
    this.#original = log;
    if (this.strayed) return;
    this.at = this.atEnd ? log.length - 1 : Math.min(this.at, log.length - 1);
    this.log = log;
  }
}

import { frameAfter, playedOut, type Frame, type Tape } from '$lib/chart/tape';
import type { GameEvent } from '$lib/machines/parts';
import { seeded } from '$lib/simulation/chance';

/** Long enough to read the state that has lit up. */
const BEAT = 1400;

/** A tape, and a place on it. Nothing here ever reaches a real game. */
export class Player {
  tape: Tape;
  at: number;
  playing: boolean = $state(false);
  /** Whether an event has been sent by hand, so that the tape is no longer the game that it was. */
  strayed: boolean = $state(false);
  #original: Tape;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(tape: Tape, at = 0) {
    this.#original = tape;
    this.tape = $state.raw(tape);
    this.at = $state(at);
  }

  get frame(): Frame {
    const frame = this.tape[this.at];
    if (!frame) throw new Error(`The tape has no frame ${this.at}`);
    return frame;
  }

  get atEnd(): boolean {
    return this.at === this.tape.length - 1;
  }

  goTo(index: number): void {
    this.pause();
    this.at = Math.min(Math.max(index, 0), this.tape.length - 1);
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
    this.tape = playedOut([...this.tape.slice(0, this.at + 1), frame], seeded(this.at));
    this.strayed = true;
    this.goTo(this.at + 1);
  }

  /** Drops what was sent by hand, and goes back to where the two games part. */
  restore(): void {
    const parting = this.tape.findIndex((frame, index) => frame !== this.#original[index]);
    this.tape = this.#original;
    this.strayed = false;
    this.goTo(Math.min(this.at, Math.max(parting - 1, 0)));
  }

  /** Takes the tape of a game that has moved. Whoever was watching its end stays at the end. */
  follow(tape: Tape): void {
    this.#original = tape;
    if (this.strayed) return;
    this.at = this.atEnd ? tape.length - 1 : Math.min(this.at, tape.length - 1);
    this.tape = tape;
  }
}

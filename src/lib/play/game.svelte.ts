import { stepOf, type GameActor, type GameSnapshot } from '../machines/game';
import type { Step } from '../machines/step';
import { seize } from '../platform/locks';
import { timestamp } from '../platform/time';
import { stepId } from '../record/position';
import type { SavedGame } from '../record/record';
import { recordOf, type LiveGame } from '../record/liveGame';
import type { Decision } from '../rules/moves';
import { tableView, type TableView } from '../views/table';
import { actorAt, bring } from './actor';
import { goOn, make, makeAgain, note, pastPassingSteps, takeBack, type Change } from './changes';
import { Countdown } from './countdown.svelte';
import { Narrator } from './narrator.svelte';
import { Saver } from './saver.svelte';
import { timerAt } from './timers';

/** Why the game is behind its cover. */
export type Pause = 'away' | 'noChoice' | 'noVoice';

/** The game on the table. Every change is worked out, then saved, and only then shown. */
export class RunningGame {
  live: LiveGame;
  actor: GameActor;
  paused: Pause | null = $state('away');
  /** Whether a human host has the secrets on screen. */
  secretsShown: boolean = $state(false);
  /** A change is waiting to be saved. */
  saving: boolean = $state(false);
  /** A fault in a change, for the screen to report. The game stays as it was. */
  failure: unknown = $state.raw(null);

  readonly snapshot: GameSnapshot;
  readonly step: Step;
  readonly table: TableView;
  /** Names the step on screen. An answer to any other is stale, and is dropped. */
  readonly key: string;
  readonly byTablet: boolean;

  readonly saver: Saver;
  readonly countdown: Countdown;
  readonly narrator: Narrator;
  readonly #release: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #closed = false;

  constructor(opened: LiveGame, revision: number) {
    this.live = $state.raw(pastPassingSteps(opened));
    this.actor = $state.raw(actorAt(this.live.position));
    this.snapshot = $derived(this.live.position.snapshot);
    this.step = $derived(stepOf(this.snapshot));
    this.table = $derived(tableView(this.live));
    this.key = $derived(`${this.live.position.decisions.length}.${stepId(this.snapshot)}`);
    this.byTablet = $derived(this.live.record.moderator === 'tablet');

    this.saver = Saver.of(opened.record.id, revision);
    this.narrator = new Narrator(this);
    this.countdown = new Countdown(opened.progress.timers, {
      change: () => void this.#enqueue(() => this.saver.save(this.record)),
      end: () => this.narrator.timeIsUp()
    });
    this.countdown.show(timerAt(this.live), false);
    this.#release = seize(opened.record.id, () => this.#standDown());
  }

  get id(): string {
    return this.live.record.id;
  }

  /** The game as it stands, in the format of docs/record.md. */
  get record(): SavedGame {
    return this.#recordOf(this.live);
  }

  /** Applies a change, unless the step named by `key` has gone. Resolves to whether it was applied. */
  change(change: Change, key?: string): Promise<boolean> {
    return this.#enqueue(() => this.#apply(change, key)).then(
      (applied) => applied ?? false,
      (error: unknown) => {
        this.failure = error;
        return false;
      }
    );
  }

  next(key = this.key): Promise<boolean> {
    // From here everyone's eyes are closed, and the host needs the secrets.
    if (this.step.name === 'dusk' && !this.byTablet) this.secretsShown = true;
    return this.change(goOn, key);
  }

  decide(decision: Decision, key = this.key): Promise<boolean> {
    return this.change(make(decision), key);
  }

  async undo(): Promise<void> {
    if (await this.change(takeBack, this.key)) this.narrator.announceFirst({ say: 'say.undo' });
  }

  async redo(): Promise<void> {
    if (await this.change(makeAgain, this.key)) this.narrator.announceFirst({ say: 'say.redo' });
  }

  pause(reason: Pause = 'away'): void {
    this.paused ??= reason;
    this.secretsShown = false;
    this.narrator.stop();
  }

  play(): void {
    if (this.saver.superseded || !this.paused) return;
    this.paused = null;
    this.narrator.start();
  }

  /** Saves for the last time, and lets the game go. */
  async close(changes: Partial<SavedGame> = {}): Promise<void> {
    this.pause();
    this.countdown.pause();
    await this.#enqueue(async () => {
      this.#closed = true;
      await this.saver.save({ ...this.record, ...changes });
    });
    this.actor.stop();
    this.#release();
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T | undefined> {
    this.saving = ++this.#waiting > 0;
    const done = this.#queue.then(() =>
      this.#closed || this.saver.superseded ? undefined : work()
    );
    this.#queue = done
      .catch(() => {})
      .then(() => {
        this.saving = --this.#waiting > 0;
        if (this.saver.superseded) this.#standDown();
      });
    return done;
  }

  async #apply(change: Change, key: string | undefined): Promise<boolean> {
    const before = this.live;
    const after = key === undefined || key === this.key ? change(before) : null;
    if (!after) return false;
    await this.saver.save(this.#recordOf(after));
    if (this.saver.superseded) return false;

    this.actor = bring(this.actor, before.position, after.position);
    this.live = after;
    if (this.step.name === 'deal') this.secretsShown = false;
    this.countdown.show(timerAt(after), !this.paused);
    this.narrator.follow();
    return true;
  }

  #recordOf(live: LiveGame): SavedGame {
    return recordOf(note({ timers: this.countdown.saved })(live), timestamp());
  }

  #standDown(): void {
    this.saver.superseded = true;
    this.pause();
    this.countdown.pause();
    this.#release();
  }
}

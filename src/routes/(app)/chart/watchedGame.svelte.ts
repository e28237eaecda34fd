import { eventLogFrom, eventLogOf } from '$lib/chart/eventLog';
import type { ChartStates } from '$lib/chart/tableCharts';
import type { Fault } from '$lib/engine/faults';
import { wait } from '$lib/platform/time';
import { watchTable, type Report } from '$lib/play/chartChannel';
import { passGate } from '$lib/play/gate';
import { resume } from '$lib/record/liveGame';
import { isGated } from '$lib/record/marks';
import { skipAnnouncements } from '$lib/record/position';
import type { SavedGame } from '$lib/record/record';
import { loadGame } from '$lib/storage/games';
import { Playback } from './playback.svelte';

const LOOK_EVERY = 400;

/**
 * A stored game, on the chart. While a window has the game, the chart shows the events that its table
 * reports. Otherwise it shows a replay of the save.
 */
export class WatchedGame {
  playback: Playback | null = $state.raw(null);
  record: SavedGame | null = $state.raw(null);
  obstacle: 'missing' | 'unreadable' | 'gated' | null = $state(null);
  /** Why the game can't be shown, or why it stops short. */
  fault: Fault | null = $state.raw(null);
  /** The current states of the table's own charts, as reported by the window that has the game. */
  chartStates: ChartStates = $state.raw({});
  readonly #id: string;
  /** The events that the table last reported, as text. It is empty while no window has the game. */
  #reported = '';
  #stopListening: (() => void) | undefined;
  #admitted = false;
  #seen = '';
  #stopped = false;

  constructor(id: string) {
    this.#id = id;
  }

  /** Follows the game until the returned function is called. */
  start(): () => void {
    void (async () => {
      await this.look();
      if (this.obstacle === 'gated' && !this.#stopped) await this.askToOpen();
      for (await wait(LOOK_EVERY); !this.#stopped; await wait(LOOK_EVERY)) await this.look();
    })();
    return () => {
      this.#stopped = true;
      this.#stopListening?.();
      this.playback?.pause();
    };
  }

  async askToOpen(): Promise<void> {
    this.#admitted = await passGate('chart', [this.#id]).catch(() => false);
    await this.look();
  }

  async look(): Promise<void> {
    const loaded = await loadGame(this.#id).catch(() => undefined);
    // A read that fails once is no reason to take away a chart that is showing.
    if (loaded === undefined && this.playback) return;
    if (!loaded) return this.#bar(loaded === null ? 'missing' : 'unreadable');
    if (!this.#admitted && isGated(loaded.raw)) return this.#bar('gated');
    this.obstacle = null;
    if ('fault' in loaded) return void (this.fault = loaded.fault);

    const version = `${loaded.revision} ${loaded.record.updatedAt}`;
    if (version !== this.#seen) this.#show(loaded.record);
    this.#seen = version;
    if (!this.#stopped)
      this.#stopListening ??= watchTable(this.#id, (report) => this.#hear(report));
  }

  #hear(report: Report | null): void {
    const reported = report ? JSON.stringify(report.events) : '';
    if (report && reported !== this.#reported) this.playback?.follow(eventLogFrom(report.events));
    if (!report && this.#reported) this.#seen = '';
    this.#reported = reported;
    this.chartStates = report?.chartStates ?? {};
  }

  #bar(obstacle: WatchedGame['obstacle']): void {
    this.obstacle = obstacle;
    this.playback?.pause();
    this.playback = null;
    this.#stopListening?.();
    this.#stopListening = undefined;
    this.#seen = this.#reported = '';
  }

  #show(record: SavedGame): void {
    const { live, refused } = resume(record);
    // An imported game has no saved step, so it is run as far as its moves allow.
    const position = live.progress.step ? live.position : skipAnnouncements(live.position);
    this.record = record;
    this.fault = refused?.fault ?? null;
    if (this.#reported) return;
    const log = eventLogOf(position);
    const isOver = position.snapshot.context.game.result !== null || record.status !== 'playing';
    if (this.playback) this.playback.follow(log);
    else this.playback = new Playback(log, isOver ? 0 : log.length - 1);
  }
}

import { chime, startAmbience } from '../platform/audio';
import { fairDraw } from '../platform/chance';
import { wait } from '../platform/time';
import { drawOne } from '../rules/deck';
import { mayPickNobody } from '../rules/moves';
import type { Line } from '../views/line';
import { hostScript } from '../views/pace';
import type { TableView } from '../views/table';
import { choiceAt } from '../views/turn';
import type { RunningGame } from './game.svelte';
import { settings } from '../storage/settings.svelte';
import { SLEEP_SECONDS } from './timers';
import { voice } from '../voice/voice.svelte';

/** In seconds. */
const PACE = {
  sleep: SLEEP_SECONDS,
  sitBack: 3,
  meet: 3,
  meetClan: 10,
  reminder: 5,
  lastLook: 3,
  notice: 6,
  callAgain: 30
};

const eyesAreClosed = ({ scene }: TableView): boolean =>
  scene === 'dusk' || scene === 'turn' || scene === 'sleep';

/**
 * Speaks each scene and, when the tablet moderates, sends the events that a host would tap.
 * What it says, and when, comes from the table's view alone.
 */
export class Narrator {
  /** Where a night turn stands: its private screen shows only once the call is over. */
  turn: 'calling' | 'open' | 'closing' = $state('calling');
  /** Seconds left to choose in a timed turn. */
  secondsLeft: number | null = $state(null);
  /** The caption of something said outside the script. */
  notice: Line | null = $state.raw(null);
  #scene = '';
  #playing = new AbortController();
  #noticed = new AbortController();
  #stopAmbience: (() => void) | null = null;

  constructor(private readonly game: RunningGame) {}

  get speaks(): boolean {
    return this.game.byTablet || settings.hostVoice;
  }

  /** The words of this step, as its moderator says them. */
  get script(): readonly Line[] {
    return this.game.byTablet ? this.game.table.lines : hostScript(this.game.live);
  }

  /** After a pause, a night starts by sending everyone to sleep, and then calls the role again. */
  start(): void {
    voice.forgive();
    this.#scene = '';
    this.follow(true);
  }

  stop(): void {
    this.#playing.abort();
    this.turn = 'calling';
    this.#ambience(false);
  }

  follow(resuming = false): void {
    const { table, paused, byTablet } = this.game;
    const lines = this.script;
    const scene = JSON.stringify([
      byTablet,
      table.round,
      table.scene,
      table.caller,
      table.redeals,
      lines
    ]);
    if (paused || scene === this.#scene) return;
    this.#scene = scene;
    this.#playing.abort();
    const { signal } = (this.#playing = new AbortController());
    this.turn = 'calling';
    this.secondsLeft = null;
    this.#ambience(byTablet && settings.ambience && eyesAreClosed(table));
    if (byTablet) void this.#moderate(table, resuming, signal);
    else if (this.speaks) void voice.say(this.#read(lines), signal);
  }

  /** Says the scene's words again. */
  repeat(): void {
    if (!voice.busy) void voice.say(this.script, this.#playing.signal);
  }

  /** Tells the table of something outside the script. No tap cuts it short. */
  announce(line: Line): void {
    this.#noticed.abort();
    const { signal } = (this.#noticed = new AbortController());
    this.notice = line;
    void wait(PACE.notice * 1000, signal).then(() => signal.aborted || (this.notice = null));
    if (this.speaks) void voice.say([line]);
  }

  /** Announces a change of scene before the scene itself is spoken. */
  announceFirst(line: Line): void {
    this.#playing.abort();
    this.announce(line);
    this.#scene = '';
    this.follow();
  }

  timeIsUp(): void {
    if (this.game.table.scene === 'dusk') return;
    chime(settings.volume);
    if (this.speaks && !this.game.paused)
      void voice.say([{ say: 'say.timeUp' }], this.#playing.signal);
  }

  async #moderate(table: TableView, resuming: boolean, signal: AbortSignal): Promise<void> {
    const { game } = this;
    if (resuming && eyesAreClosed(table) && table.scene !== 'dusk') {
      await this.#say([{ say: 'say.closeEyes' }, { say: 'say.drum' }], signal);
      await wait(PACE.sleep * 1000, signal);
    }
    await this.#say(this.#read(table.lines), signal);
    if (signal.aborted) return;

    if (table.scene === 'dusk') return this.#goOnAfter(PACE.sleep, signal);
    if (table.scene === 'sleep') return this.#goOnAfter(PACE.sitBack, signal);
    if (table.scene === 'morning') return this.#goOnAfter(0, signal);
    if (table.scene === 'succession') {
      await game.decide({
        type: 'succeed',
        target: drawOne(choiceAt(game.snapshot).targets, fairDraw)
      });
    }
    if (table.scene !== 'turn') return;
    this.turn = 'open';
    if (table.timed) return this.#timeTurn(signal);
    if (game.step.name === 'meet')
      return this.#goOnAfter(table.caller === 'clan' ? PACE.meetClan : PACE.meet, signal);

    // Someone who missed the call can't ask for it again with closed eyes.
    while (!signal.aborted) {
      await wait(PACE.callAgain * 1000, signal);
      await this.#say(table.lines, signal);
    }
  }

  /** Runs by the clock alone: a quick choice, a slow one and a dead holder all take as long. */
  async #timeTurn(signal: AbortSignal): Promise<void> {
    const { game } = this;
    const opened = performance.now();
    const length = settings.turnSeconds;
    const until = (second: number): Promise<void> =>
      wait(opened + second * 1000 - performance.now(), signal);
    for (let second = 0; second < length && !signal.aborted; second++) {
      this.secondsLeft = length - second;
      if (this.secondsLeft === PACE.reminder) void this.#say([{ say: 'say.reminder' }], signal);
      await until(second + 1);
    }
    if (signal.aborted) return;
    this.turn = 'closing';
    this.secondsLeft = 0;

    // A choice made at the last moment may still be on its way to the disk.
    await game.change(() => null);
    const { awaits } = game.step;
    if (awaits && !mayPickNobody(awaits)) {
      game.pause('noChoice');
      return void voice
        .say([{ say: 'say.noChoice' }])
        .then((heard) => heard || chime(settings.volume));
    }
    if (awaits) await game.decide({ type: awaits, target: null });
    await until(length + PACE.lastLook);
    if (!signal.aborted) await game.next();
  }

  async #goOnAfter(seconds: number, signal: AbortSignal): Promise<void> {
    const { key } = this.game;
    await wait(seconds * 1000, signal);
    if (!signal.aborted) await this.game.next(key);
  }

  /** Closed eyes can't read captions: with no voice left, a chime wakes the table and the game pauses. */
  async #say(lines: readonly Line[], signal: AbortSignal): Promise<void> {
    const waking = lines.some(({ say }) => say === 'say.morning');
    if ((await voice.say(lines, signal)) || signal.aborted) return;
    if (waking || eyesAreClosed(this.game.table)) chime(settings.volume);
    if (eyesAreClosed(this.game.table)) this.game.pause('noVoice');
  }

  /** A table may prefer to read the newspaper out itself. */
  #read(lines: readonly Line[]): readonly Line[] {
    const unread = this.game.table.scene === 'news' && !settings.readNews;
    return unread
      ? lines.slice(
          0,
          lines.findIndex(({ say }) => say.startsWith('say.news.'))
        )
      : lines;
  }

  #ambience(on: boolean): void {
    if (on) return void (this.#stopAmbience ??= startAmbience(settings.volume));
    this.#stopAmbience?.();
    this.#stopAmbience = null;
  }
}

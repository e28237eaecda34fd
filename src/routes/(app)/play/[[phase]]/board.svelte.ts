import { useSelector } from '@xstate/svelte';
import { createContext } from 'svelte';
import { fromStore } from 'svelte/store';
import type { Seat } from '$lib/engine/game';
import type { Step } from '$lib/engine/step';
import { stepOf, type GameSnapshot } from '$lib/machines/game';
import type { SessionSnapshot } from '$lib/machines/session';
import type { Change } from '$lib/machines/session/change';
import { liveAt, saverOf, type SessionEvent, type Tag } from '$lib/machines/session/context';
import type { GameActor } from '$lib/machines/session/gameActor';
import type { Notice } from '$lib/machines/session/notice';
import type { Timer } from '$lib/machines/session/timer';
import { select, session } from '$lib/play/session';
import { stepKey, type LiveGame } from '$lib/record/liveGame';
import { Notes } from '$lib/storage/notes.svelte';
import { settings } from '$lib/storage/settings.svelte';
import type { Line } from '$lib/engine/line';
import { moderatorScript } from '$lib/views/pace';
import { tableView, type TableView } from '$lib/views/table';
import { firstDayTip } from '$lib/views/tips';

/** What a tap on a seat means in this scene. Without one, it opens the seat's menu. */
export interface Picker {
  readonly targets: readonly Seat[];
  readonly picked: readonly Seat[];
  /** The first pick gets a red ribbon, and the second a blue. */
  readonly ribbons?: boolean;
  /** Left out, the session is told of the tap. */
  pick?(seat: Seat): void;
}

/** Where the notebook lies open. */
export interface Bookmark {
  readonly page: 'log' | 'seats' | 'book';
  readonly seat?: Seat;
  /** The host has asked for this page's secrets. They go when the page or the step does. */
  readonly uncovered?: boolean;
}

const SCREENS = [
  'table',
  'round',
  'look',
  'lesson',
  'shownSilently',
  'heldUp',
  'soundCheck'
] as const;

interface Followed<T> {
  readonly current: T;
}

/** One game's screens read the actors through this. All that it holds itself is what is open over them. */
export class Board {
  picker: (() => Picker | null) | null = $state.raw(null);
  /** The same, for a scene that is going: Svelte shows it the state as it was. */
  #lent: unknown;
  dialog: 'menu' | 'players' | 'calendar' | 'declare' | { readonly seat: Seat } | null =
    $state.raw(null);

  /** Unlike a dialog, it stays open as the game goes on. */
  notebook: Bookmark | null = $state.raw(null);

  readonly notes = new Notes(() => this.id);
  readonly #follow: <T>(selector: (snapshot: SessionSnapshot) => T) => Followed<T>;
  readonly #session: Followed<SessionSnapshot>;
  readonly #timer: Followed<Timer | null>;
  readonly #tags: Partial<Record<Tag, Followed<boolean>>> = {};
  readonly screen: (typeof SCREENS)[number] | undefined;
  readonly notice: Notice | null;
  readonly snapshot: GameSnapshot;
  readonly live: LiveGame;
  readonly step: Step;
  readonly table: TableView;
  /** The words of this step, as its moderator says them. */
  readonly script: readonly Line[];
  /** Names the step on screen. An answer to any other is stale, and is dropped. */
  readonly key: string;
  readonly byTablet: boolean;
  readonly speaks: boolean;
  /** A host has every role on screen. */
  readonly showsSecrets: boolean;
  /** Where a night turn stands: its private screen shows only once the call is over. */
  readonly turn: {
    readonly isOpen: boolean;
    readonly isClosing: boolean;
    readonly isSendingToSleep: boolean;
    readonly closesAt: number | null;
  };
  /** A write is under way, whether or not the screen waits for it. */
  readonly writing: boolean;

  constructor(game: GameActor) {
    // When another game takes the table, these screens are about to go, and keep what they have.
    let ours = session.getSnapshot();
    const follow = <T>(selector: (snapshot: SessionSnapshot) => T): Followed<T> =>
      select((snapshot) => selector((ours = snapshot.context.game === game ? snapshot : ours)));
    this.#follow = follow;
    this.#session = follow((snapshot) => snapshot);
    const step = fromStore(useSelector(game, (snapshot) => snapshot));
    this.snapshot = $derived(step.current);

    // Each is followed alone, so that its readers are spared the session's other events.
    this.#timer = follow(({ context }) => context.timer);
    const screen = follow((now) =>
      SCREENS.find((each) => now.matches({ seated: { screen: each } }))
    );
    const notice = follow(({ context }) => context.notice);
    const papers = follow(({ context }) => context.papers);
    const secrets = follow((snapshot) => snapshot.hasTag('secrets'));
    const moderator = follow(({ children }) => children.moderator);

    this.screen = $derived(screen.current);
    this.notice = $derived(notice.current);
    this.showsSecrets = $derived(secrets.current);
    this.live = $derived.by(() => {
      if (!papers.current) throw new Error('There is no game on the table');
      return liveAt(papers.current, this.snapshot);
    });
    this.step = $derived(stepOf(this.snapshot));
    this.table = $derived(tableView(this.live));
    this.script = $derived(moderatorScript(this.live));
    this.key = $derived(stepKey(this.live.position));
    this.byTablet = $derived(this.live.record.moderator === 'tablet');
    this.speaks = $derived(this.byTablet || settings.hostVoice);

    const moderating = $derived(
      moderator.current && fromStore(useSelector(moderator.current, (snapshot) => snapshot))
    );
    this.turn = $derived({
      isOpen: !!moderating?.current.hasTag('open'),
      isClosing: !!moderating?.current.hasTag('closing'),
      isSendingToSleep: !!moderating?.current.hasTag('sendingToSleep'),
      closesAt: moderating?.current.context.closesAt ?? null
    });
    const saver = saverOf(ours.context);
    const busy = saver && fromStore(useSelector(saver, (snapshot) => snapshot.hasTag('busy')));
    this.writing = $derived(!!busy?.current);
  }

  /** Whatever reads this is worked out again at every event of the session. */
  get session(): SessionSnapshot {
    return this.#session.current;
  }

  get timer(): Timer | null {
    return this.#timer.current;
  }

  get id(): string {
    return this.live.record.id;
  }

  /** The tablet is saying what to tap, so the scene's own hint would say it twice. */
  get isTipped(): boolean {
    return this.is('nudged') || firstDayTip(this.live).length > 0;
  }

  /** It changes when two real cards are swapped, and a scene is then drawn afresh. */
  get cards(): string {
    return this.snapshot.context.game.roles.join();
  }

  get notebookShowsSecrets(): boolean {
    return this.showsSecrets || (!this.byTablet && !!this.notebook?.uncovered);
  }

  /** With no host, nothing may be opened or lit while eyes are closed. */
  get isDark(): boolean {
    return this.byTablet && this.table.phase === 'night';
  }

  /** A tap that no scene has a use for opens the seat's page, or its menu. */
  tapSeat(seat: Seat): void {
    const picker = this.picker?.();
    if (picker?.targets.includes(seat)) {
      if (picker.pick) picker.pick(seat);
      else this.answer({ type: 'play.tap', seat });
    } else if (this.notebook && this.showsSecrets) this.notebook = { page: 'seats', seat };
    else this.dialog = { seat };
  }

  is(tag: Tag): boolean {
    return (this.#tags[tag] ??= this.#follow((snapshot) => snapshot.hasTag(tag))).current;
  }

  can(event: SessionEvent): boolean {
    return this.session.can(event);
  }

  send(event: SessionEvent): void {
    session.send(event);
  }

  /** Answers the step on screen or, after a question, the step `at` which it was asked. */
  answer(change: Change, at = this.key): void {
    session.send({ ...change, at });
  }

  next(): void {
    this.answer({ type: 'play.next' });
  }

  /** Lends the seats to a scene for as long as it is on screen. */
  lendSeats(picker: () => Picker | null): void {
    // Before the seats are drawn, or each step would draw them twice.
    $effect.pre(() => {
      this.picker = this.#lent = picker;
      return () => {
        if (this.#lent === picker) this.picker = null;
      };
    });
  }
}

export const [getBoard, setBoard] = createContext<Board>();

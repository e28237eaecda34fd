import type { Draw } from '../../engine/chance';
import type { Line } from '../../engine/line';
import type { ModeratorSettings } from '../../flow/cue';
import type { TimerLengths } from '../../flow/timer';
import type { Habits } from '../../record/habits';
import type { SavedGame } from '../../record/record';
import type { Claim, Loaded, Row } from '../../record/rows';
import type { Sting } from '../../views/stings';

export interface Preferences extends ModeratorSettings, TimerLengths, Partial<Habits> {
  readonly ambience: boolean;
  readonly stings: boolean;
}

export interface GameStore {
  /** `null` if there is no such game. It rejects if the store can't be read. */
  load(id: string): Promise<Loaded | null>;
  /** Resolves once the game is on disk; to `null`, with nothing written, if another window has it. */
  write(record: SavedGame, claim: Claim, signal: AbortSignal): Promise<Row | null>;
  /** Stops offering a damaged game for Resume. */
  retire(id: string): Promise<void>;
  /** Keeps an unwritten game in memory, where `load` looks first, until `release` is called. */
  hold(record: SavedGame, revision: number): void;
  release(id: string): void;
}

export interface Windows {
  /** This window's id, which distinguishes its writes from another's. */
  readonly self: string;
  isHeld(id: string): Promise<boolean>;
  /** Takes a game's lock from any other window, and returns a function that releases it. */
  seize(id: string, on: { lost(): void; marked(): void }): () => void;
}

export interface Voice {
  /** Resolves to whether all of it could be voiced. Lines queue, and never overlap. */
  say(lines: readonly Line[], signal?: AbortSignal): Promise<boolean>;
  /** Gives a voice that has failed another chance. */
  retryDeviceVoice(): void;
  chime(bells?: 'once'): void;
  /** Plays sound effects one after another, under whatever is being said. */
  sting(stings: readonly Sting[]): void;
  /** Starts the night's background sound, and returns a function that stops it. */
  startAmbience(): () => void;
}

/** A brisk turn, as the sleepers heard it. */
export interface HeardTurn {
  readonly caller: string;
  readonly round: number;
  /** The time from the end of the call to the choice, or `null` if the time ran out. */
  readonly seconds: number | null;
}

/** How long a game's brisk turns have taken. It outlasts a reload, and holds only what the table heard. */
export interface TurnLog {
  recall(game: string): readonly HeardTurn[];
  keep(game: string, turns: readonly HeardTurn[]): void;
}

/** The secrets that a table shares with its players' phones for one evening. */
export interface Phones {
  readonly tableKey: string;
  /** Each linked phone's own key, by its owner. */
  readonly keys: Readonly<Record<string, string>>;
}

export interface PhoneKeys {
  /** Whether a phone could open the site that the app was loaded from. */
  canBeUsed(): boolean;
  newKey(): string;
  /** Gives `null` unless the table has asked for phones this evening. */
  recall(): Phones | null;
  keep(phones: Phones | null): void;
}

/** All that a session asks of the world. The app hands it the real things, and a test its own. */
export interface Device {
  /** Milliseconds, on the clock that the actors' delays run by. */
  now(): number;
  /** The time of day, as a record writes it. */
  timestamp(): string;
  newId(): string;
  readonly draw: Draw;
  preferences(): Preferences;
  /** The milliseconds that a host takes to read these lines aloud. */
  readingTime(lines: readonly Line[]): number;
  readonly store: GameStore;
  readonly windows: Windows;
  readonly voice: Voice;
  readonly turns: TurnLog;
  readonly phones: PhoneKeys;
}

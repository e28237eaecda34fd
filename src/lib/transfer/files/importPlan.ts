import { fault } from '../../engine/faults';
import { admit, idFor, wasOverruled } from './importCheck';
import { lineageOfGame, storyOf } from '../../record/versions/game';
import { kinship } from '../../record/versions/lineage';
import { isObject } from '../../record/moves';
import { readRecord, type GameRecord } from '../../record/record';
import type { Rejection } from '../../record/standing';

export type ImportedGame = GameRecord & { readonly id: string };

/** A game that the device holds in another state. `here` is `null` if that copy is damaged. */
export interface Clash {
  readonly game: ImportedGame;
  readonly here: GameRecord | null;
}

/** Games `first` to `last` of the file, counted from 1. A run of nameless games with the same fault is one entry. */
export interface Refusal extends Rejection {
  readonly first: number;
  last: number;
  readonly names: readonly string[];
}

/** The players' names, by which the user can recognise a game, from a record that may be malformed. */
function namesIn(value: unknown): string[] {
  const players: unknown[] = isObject(value) && Array.isArray(value.players) ? value.players : [];
  return players
    .slice(0, 30)
    .flatMap((player) =>
      isObject(player) && typeof player.name === 'string' ? [player.name.slice(0, 40)] : []
    );
}

/** Sorts a file's games against those on the device. Nothing is written. */
export class ImportPlan {
  readonly fresh: ImportedGame[] = [];
  /** Games that were corrected elsewhere, and have not changed on this device meanwhile. */
  readonly corrected: ImportedGame[] = [];
  readonly clashes: Clash[] = [];
  readonly refusals: Refusal[] = [];
  /** How many are on the device already, or earlier in the file. */
  known = 0;
  /** How many came with an outcome that their moves or their cards rule out. */
  overruled = 0;
  #count = 0;
  readonly #inFile = new Map<string, { number: number; story: string }>();
  #stories: Set<string> | undefined;

  constructor(private readonly onDevice: ReadonlyMap<string, unknown>) {}

  get refused(): number {
    return this.refusals.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  }

  /** Takes the file's next game. */
  add(value: unknown): void {
    this.#count++;
    const admitted = admit(value);
    const rejection = 'error' in admitted ? admitted.error : this.#place(admitted.record);
    if (!rejection) {
      if ('record' in admitted && wasOverruled(value, admitted.record)) this.overruled++;
      return;
    }
    const names = namesIn(value);
    const before = this.refusals.at(-1);
    const runsOn =
      before?.last === this.#count - 1 &&
      before.names.length + names.length === 0 &&
      JSON.stringify(before.fault) === JSON.stringify(rejection.fault);
    if (runsOn) before.last++;
    else this.refusals.push({ ...rejection, first: this.#count, last: this.#count, names });
  }

  #place(record: GameRecord): Rejection | void {
    // The first release stored a game under any id.
    const id = record.id && this.onDevice.has(record.id) ? record.id : idFor(record);
    const game = { ...record, id };
    const story = storyOf(game);
    const earlier = this.#inFile.get(game.id);
    if (earlier && earlier.story !== story)
      return { move: null, fault: fault('repeatedId', { other: earlier.number }) };
    if (earlier || (!record.id && this.#told().has(story + (record.startedAt ?? ''))))
      return void this.known++;
    this.#inFile.set(game.id, { number: this.#count, story });

    if (!this.onDevice.has(game.id)) {
      if (this.#stories) this.#tell(game);
      return void this.fresh.push(game);
    }
    const read = readRecord(this.onDevice.get(game.id));
    if ('fault' in read && read.fault.needsUpdate) return { move: null, fault: fault('newerHere') };
    const here = 'record' in read ? read.record : null;
    const theirs = here && kinship(lineageOfGame(here), lineageOfGame(game));
    // A game that is halfway through a correction never displaces a result unasked.
    const isOld = theirs === 'earlier' && here?.status === 'finished';
    if (isOld || (theirs === 'same' && here?.status === game.status)) this.known++;
    else if (theirs === 'later' && game.status === 'finished') this.corrected.push(game);
    else this.clashes.push({ game, here });
  }

  /** A record with no id is matched by its deal and moves, and its start if it has one. Few files need this. */
  #told(): Set<string> {
    if (this.#stories) return this.#stories;
    this.#stories = new Set();
    for (const value of [...this.onDevice.values(), ...this.fresh]) {
      const read = readRecord(value);
      if ('record' in read) this.#tell(read.record);
    }
    return this.#stories;
  }

  #tell(record: GameRecord): void {
    const story = storyOf(record);
    this.#stories?.add(story).add(story + (record.startedAt ?? ''));
  }
}

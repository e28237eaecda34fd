import type { Seat } from '$lib/engine/game';
import type { ReadFacts } from '$lib/phones/code/facts';
import type { PhoneLook } from '$lib/phones/code/look';
import { deviceStorage } from '$lib/platform/webStorage';
import { afterScan, liveMemory, type Memory, type Problem } from './memory';
import { openCode, type FindVocabulary } from './open';

const STORED_AS = 'own-phone';

/** A card or a whisper that the phone can show. */
export interface KeptLook {
  readonly facts: ReadFacts;
  readonly seat: Seat;
  readonly look: PhoneLook;
  readonly scannedAt: number;
}

/** The page says this in place of a card. */
export type Notice = Problem | 'noStorage' | 'noConnection' | 'waiting';

function canStore(): boolean {
  const works = deviceStorage.trySet(`${STORED_AS}-trial`, true);
  deviceStorage.remove(`${STORED_AS}-trial`);
  return works;
}

/** Keeps the phone's memory in storage, where every tab finds it: a camera opens a new tab for each code. */
export class Phone {
  memory: Memory | null = $state.raw(null);
  looks: readonly KeptLook[] = $state.raw([]);
  /** The browser has refused to store the memory, so it lasts only as long as this page. */
  isUnsaved = $state(false);
  #isReading = $state(true);
  #problem: Notice | null = $state(null);
  #work = Promise.resolve();

  constructor(private readonly findVocabulary: FindVocabulary) {}

  /** It is `null` while a code is being read, and when there is a look to show. */
  get notice(): Notice | null {
    if (this.#isReading) return null;
    const lacking = this.memory ? (this.memory.noSeat ?? 'waiting') : 'notLinked';
    const notice = this.#problem ?? (this.looks.length > 0 ? null : lacking);
    return notice === 'notLinked' && !canStore() ? 'noStorage' : notice;
  }

  scan(code: string): void {
    this.#isReading = true;
    this.looks = [];
    this.#inTurn(async () => {
      const { memory, problem } = await afterScan(
        this.#recall(),
        code,
        Date.now(),
        this.findVocabulary
      );
      this.#keep(memory);
      await this.#show(memory);
      this.#problem = problem;
    });
  }

  /** Catches up with other tabs, and with the end of the evening. */
  refresh(): void {
    this.#inTurn(async () => {
      const memory = this.#recall();
      if (JSON.stringify(memory) === JSON.stringify(this.memory)) return;
      this.#problem = null;
      await this.#show(memory);
    });
  }

  /** Leaves a notice about a code, for the last card. */
  dismiss(): void {
    this.#problem = null;
  }

  forget(): void {
    this.#inTurn(async () => {
      this.#problem = null;
      this.#keep(null);
      await this.#show(null);
    });
  }

  #inTurn(work: () => Promise<void>): void {
    this.#work = this.#work
      .then(work)
      // Only the fetching of a game's vocabulary can fail.
      .catch(() => void (this.#problem = 'noConnection'))
      .then(() => void (this.#isReading = false));
  }

  #recall(): Memory | null {
    const stored = this.isUnsaved ? this.memory : deviceStorage.get(STORED_AS);
    const memory = liveMemory(stored, Date.now());
    if (stored && !memory) this.#keep(null);
    return memory;
  }

  #keep(memory: Memory | null): void {
    this.isUnsaved = !!memory && !deviceStorage.trySet(STORED_AS, memory);
    // What could not be replaced must go, or a reload would show the last game's card.
    if (!memory || this.isUnsaved) deviceStorage.remove(STORED_AS);
  }

  async #show(memory: Memory | null): Promise<void> {
    [this.memory, this.looks] = [memory, []];
    const looks: KeptLook[] = [];
    for (const { code, scannedAt } of memory?.codes ?? []) {
      const opened = await openCode(code, memory, this.findVocabulary);
      if (typeof opened === 'string' || !opened.seat || !opened.look) continue;
      looks.push({ facts: opened.facts, seat: opened.seat, look: opened.look, scannedAt });
    }
    this.looks = looks;
  }
}

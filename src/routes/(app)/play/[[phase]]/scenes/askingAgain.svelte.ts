import type { Seat } from '$lib/engine/game';
import type { Key } from '$lib/messages/keys';
import type { AskAgainView } from '$lib/views/askAgain';

interface Choice {
  readonly askAgain: AskAgainView | null | undefined;
  readonly seat: Seat | null | undefined;
  /** The step's extra choice, such as a cure, is on. */
  readonly withExtra: boolean;
}

/** Holds back a pick that is probably a slip, until it is confirmed a second time. */
export class AskingAgain {
  #asked: Key | null = $state(null);

  constructor(private readonly choice: () => Choice) {}

  get #due(): Key | null {
    const { askAgain, seat, withExtra } = this.choice();
    if (!seat || !askAgain?.seats.includes(seat)) return null;
    return withExtra ? askAgain.questionWithExtra : askAgain.question;
  }

  /** The question on the screen. It goes away when the pick is changed. */
  get question(): Key | null {
    return this.#asked === this.#due ? this.#asked : null;
  }

  confirm(send: () => void): void {
    if (this.#due && !this.question) this.#asked = this.#due;
    else send();
  }
}

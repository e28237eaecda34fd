import type { Role } from '../engine/cards';
import { ownRoleClip, seatClip } from '../messages/clips';
import { phraseOf } from '../messages/keys';
import { language, t } from '../messages/index.svelte';
import { playSound } from '../platform/audio';
import { holdSession } from '../platform/audioSession';
import { speak } from '../platform/speech';
import { utterancesOf, type Line, type Utterance } from '../engine/line';
import { chosenVoice } from './choice.svelte';
import { clipOf, formerClipOf } from './clipStore';
import { settings } from '../storage/settings.svelte';
import { recordings } from '../storage/sounds';

/** A phrase's key finds its recording or its clip; its text is for a device's voice. */
export interface Phrase {
  readonly key: string;
  readonly text: string;
  /** Where its clip goes by another key. */
  readonly clip?: string;
}

/** No clip has the name of a table's own role, so the last resort is its number. */
export const ownRolePhrase = ({ id, name, number = 0 }: Role): Phrase => ({
  key: `role.${id}`,
  text: t(name),
  clip: ownRoleClip(number)
});

/** One queue for all that is said, so that lines never overlap. */
class Voice {
  /** Who sits where, for a device's voice. Clips call players by seat number. */
  names: () => readonly string[] = () => [];
  /** Something is being said, or waits to be. */
  busy: boolean = $state(false);
  #waiting = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #speechFailed = false;

  /** Resolves to whether all of it could be voiced. */
  say(lines: readonly Line[], signal?: AbortSignal): Promise<boolean> {
    return this.utter(
      lines.flatMap(utterancesOf).map((each) => this.#phrase(each)),
      signal
    );
  }

  utter(phrases: readonly Phrase[], signal = new AbortController().signal): Promise<boolean> {
    this.busy = ++this.#waiting > 0;
    const said = this.#queue.then(async () => {
      for (const phrase of phrases) {
        if (!signal.aborted && !(await this.#voice(phrase, signal))) return false;
      }
      return true;
    });
    this.#queue = said.finally(() => (this.busy = --this.#waiting > 0));
    return said;
  }

  /** Gives a device's voice that failed another chance. */
  forgive(): void {
    this.#speechFailed = false;
  }

  #phrase(utterance: Utterance): Phrase {
    if ('key' in utterance) {
      const { key, own } = utterance;
      return own ? ownRolePhrase(own) : { key: phraseOf(key), text: t(key) };
    }
    const { seat } = utterance;
    return { key: seatClip(seat), text: this.names()[seat - 1] ?? t('say.seat', { seat }) };
  }

  /** The owner's recording, else the device's voice, else our clip, if need be in the language before. */
  async #voice({ key, text, clip = key }: Phrase, signal: AbortSignal): Promise<boolean> {
    const ways = [
      async () => this.#play(await recordings.get([language(), key]), signal),
      () => this.#speak(text, signal),
      async () => this.#play(await clipOf(language(), clip), signal),
      async () => this.#play(await formerClipOf(clip), signal)
    ];
    const letGo = holdSession('playback');
    try {
      for (const way of ways) if (signal.aborted || (await way().catch(() => false))) return true;
      return false;
    } finally {
      letGo();
    }
  }

  async #play(bytes: ArrayBuffer | undefined, signal: AbortSignal): Promise<boolean> {
    if (bytes) await playSound(bytes, settings.volume, signal);
    return bytes !== undefined;
  }

  async #speak(text: string, signal: AbortSignal): Promise<boolean> {
    const device = !this.#speechFailed && chosenVoice(language());
    if (!device) return false;
    // Having failed once it is passed over, or every line would wait for the watchdog.
    await speak(text, device, settings.volume, signal).catch(() => (this.#speechFailed = true));
    return !this.#speechFailed;
  }
}

export const voice = new Voice();

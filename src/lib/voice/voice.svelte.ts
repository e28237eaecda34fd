import { sentencesOf, type Line, type Sentence } from '../engine/line';
import { seatClip } from '../messages/clips';
import { language, messages, t } from '../messages/index.svelte';
import type { Key } from '../messages/keys';
import { list } from '../messages/phrases';
import { lowerAmbience } from '../platform/sound/ambience';
import { playSound } from '../platform/sound/audio';
import { holdSession } from '../platform/sound/audioSession';
import { speak } from '../platform/sound/speech';
import { settings } from '../storage/settings.svelte';
import { chosenSpeaker, CLIPS, speakersOf, type Speaker } from './choice.svelte';
import { clipOf, clipsFor, formerClipOf } from './clipStore';
import { audibleRecording, recordedFor } from './ownVoice';
import { respell } from './respell';
import { roleInSentence, worded, wordingOf } from './sentence';
import { halvesIn, ownHalves, rolePhrase, type Halves, type Phrase } from './pieces';

const speakAs = ({ voice, neighbour }: Speaker, text: string, signal: AbortSignal): Promise<void> =>
  speak(neighbour ? respell(text, neighbour) : text, voice, settings.volume, signal);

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
  say(lines: readonly Line[], signal = new AbortController().signal): Promise<boolean> {
    return this.#inTurn(async () => {
      const recorded = await recordedFor(lines.flatMap(sentencesOf));
      const isOwn = (line: Line): boolean => !!ownHalves(line, recorded);
      const said = lines.some(isOwn)
        ? lines.filter((line) => !line.optional || isOwn(line))
        : lines;
      for (const sentence of said.flatMap(sentencesOf))
        if (!signal.aborted && !(await this.#sentence(sentence, recorded, signal))) return false;
      return true;
    });
  }

  utter(phrases: readonly Phrase[], signal = new AbortController().signal): Promise<boolean> {
    return this.#inTurn(() => this.#each(phrases, signal));
  }

  /** Says a line in one voice, `CLIPS` or a device voice's URI. Nothing stands in for it, since it is being judged. */
  sample(line: Key, choice: string, signal: AbortSignal): Promise<boolean> {
    const play = async (): Promise<boolean> => {
      if (choice === CLIPS) return this.#play(await clipOf(language(), line), signal);
      const speaker = speakersOf(language()).find(({ voice }) => voice.voiceURI === choice);
      if (speaker && !signal.aborted) await speakAs(speaker, t(line), signal);
      return !!speaker;
    };
    return this.#inTurn(() => play().catch(() => false));
  }

  /** Gives a device's voice that failed another chance. */
  retryDeviceVoice(): void {
    this.#speechFailed = false;
  }

  #inTurn(work: () => Promise<boolean>): Promise<boolean> {
    this.busy = ++this.#waiting > 0;
    lowerAmbience(true);
    const said = this.#queue.then(() => work().finally(holdSession('playback')));
    this.#queue = said.finally(() => {
      this.busy = --this.#waiting > 0;
      lowerAmbience(this.busy);
    });
    return said;
  }

  /** A device's voice says a sentence whole. Recordings and clips are played in pieces around its names. */
  async #sentence(
    sentence: Sentence,
    recorded: ReadonlySet<string>,
    signal: AbortSignal
  ): Promise<boolean> {
    const { seats = [], roles = [] } = sentence;
    const players = seats.map((seat) => ({
      key: seatClip(seat),
      text: this.names()[seat - 1] ?? t('say.seat', { seat })
    }));
    const names = [...players, ...roles.map(rolePhrase)];
    const inPieces = async ({ before, after }: Halves, mayBeOwn: boolean): Promise<boolean> =>
      (!before || (await this.#voice(before, signal, mayBeOwn))) &&
      (await this.#each(names, signal)) &&
      (!after || this.#voice(after, signal, mayBeOwn));

    const own = ownHalves(sentence, recorded);
    if (own) return inPieces(own, true);
    if (!names.some(({ key }) => recorded.has(key))) {
      const who = list([...players.map(({ text }) => text), ...roles.map(roleInSentence)]);
      if (await this.#speak(worded(sentence, who).join(''), signal)) return true;
    }
    const halves = this.#device()
      ? halvesIn(messages(), wordingOf(sentence))
      : await clipsFor(sentence);
    return halves ? inPieces(halves, false) : signal.aborted;
  }

  async #each(phrases: readonly Phrase[], signal: AbortSignal): Promise<boolean> {
    for (const phrase of phrases) if (!(await this.#voice(phrase, signal))) return false;
    return true;
  }

  /** Tries the owner's recording, the device's voice, the app's clip, and then the previous language's clip. */
  async #voice(
    { key, text, clip = key, bytes }: Phrase,
    signal: AbortSignal,
    mayBeOwn = true
  ): Promise<boolean> {
    const ways = [
      async () => mayBeOwn && this.#play(await audibleRecording(key), signal),
      () => this.#speak(text, signal),
      async () => this.#play(bytes ?? (await clipOf(language(), clip)), signal),
      async () => this.#play(await formerClipOf(clip), signal)
    ];
    for (const way of ways) if (signal.aborted || (await way().catch(() => false))) return true;
    return false;
  }

  #device(): Speaker | undefined {
    return this.#speechFailed ? undefined : chosenSpeaker(language());
  }

  async #play(bytes: ArrayBuffer | undefined, signal: AbortSignal): Promise<boolean> {
    if (bytes) await playSound(bytes, settings.volume, signal);
    return bytes !== undefined;
  }

  async #speak(text: string, signal: AbortSignal): Promise<boolean> {
    const device = this.#device();
    if (!device) return false;
    // A voice that has failed once is skipped, or every line would wait for its timeout.
    await speakAs(device, text, signal).catch(() => (this.#speechFailed = true));
    return !this.#speechFailed;
  }
}

export const voice = new Voice();

import type app from './en/app.json';
import type book from './en/book.json';
import type deck from './en/deck.json';
import type evening from './en/evening.json';
import type chart from './en/chart.json';
import type faults from './en/faults.json';
import type files from './en/files.json';
import type firstGame from './en/firstGame.json';
import type home from './en/home.json';
import type organiser from './en/organiser.json';
import type ownPhone from './en/ownPhone.json';
import type phones from './en/phones.json';
import type play from './en/play.json';
import type script from './en/script.json';
import type seats from './en/seats.json';
import type setup from './en/setup.json';
import type tournament from './en/tournament.json';
import type voice from './en/voice.json';
import type { Message } from './format';

/** English is the source: a key exists if it is there. */
export type SharedKey =
  | keyof typeof app
  | keyof typeof book
  | keyof typeof deck
  | keyof typeof evening
  | keyof typeof chart
  | keyof typeof faults
  | keyof typeof files
  | keyof typeof firstGame
  | keyof typeof home
  | keyof typeof organiser
  | keyof typeof ownPhone
  | keyof typeof phones
  | keyof typeof play
  | keyof typeof script
  | keyof typeof seats
  | keyof typeof setup
  | keyof typeof tournament
  | keyof typeof voice;

declare const checked: unique symbol;
/** A game's own key, behind its id, as `<game>:role.<role>`. Two games may give one key different words. */
type GameKey = string & { readonly [checked]: true };

export type Key = SharedKey | GameKey;

/** Some sentences, read as one paragraph. */
export type Text = Key | readonly Key[];

export const VERBATIM = '"';

/** Wraps a user's own text so that it can be passed where a key is expected. `t` returns it unchanged. */
export const verbatim = (text: string): Key => (VERBATIM + text) as GameKey;

export type Catalogue = Readonly<Record<string, Message>>;

/** Makes a game's function for naming its message keys, which accepts only the keys of its English file. */
export const wordsOf =
  <English>(game: string) =>
  (key: keyof English & string): Key =>
    `${game}:${key}` as GameKey;

/** Every game has a `name`, which the first screen knows without loading the game. */
export const gameName = (game: string): Key => wordsOf<{ name: string }>(game)('name');

/** A key without its game. Clips and recordings go by this, so one phrase is recorded once for all games. */
export const phraseOf = (key: string): string => key.slice(key.indexOf(':') + 1);

/** What may be said aloud has a clip in every language. */
export const isSpoken = (key: string): boolean => /^(say|role)\./.test(phraseOf(key));

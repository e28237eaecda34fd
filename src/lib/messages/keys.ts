import type app from './en/app.json';
import type book from './en/book.json';
import type evening from './en/evening.json';
import type chart from './en/chart.json';
import type faults from './en/faults.json';
import type files from './en/files.json';
import type home from './en/home.json';
import type play from './en/play.json';
import type roles from './en/roles.json';
import type script from './en/script.json';
import type setup from './en/setup.json';
import type voice from './en/voice.json';
import type { Message } from './format';

/** English is the source: a key exists if it is there. */
export type Key =
  | keyof typeof app
  | keyof typeof book
  | keyof typeof evening
  | keyof typeof chart
  | keyof typeof faults
  | keyof typeof files
  | keyof typeof home
  | keyof typeof play
  | keyof typeof roles
  | keyof typeof script
  | keyof typeof setup
  | keyof typeof voice;

/** What may be said aloud. Each has a clip in every language. */
export type SpokenKey = keyof typeof script;

export type Catalogue = Readonly<Partial<Record<Key, Message>>>;

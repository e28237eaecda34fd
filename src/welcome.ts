// Runs inside the first screen's page, before its first paint and long before the app's scripts have
// come. It puts the prerendered words into the device's language, and offers Resume.
import { wrap, type IDBPDatabase } from 'idb';
import { format } from './lib/messages/format';
import { gameName, type Catalogue, type Key } from './lib/messages/keys';
import { bestLanguage, isLanguage, type Language } from './lib/messages/languages';
import { deviceStorage } from './lib/platform/webStorage';
import type { Welcome } from './lib/play/welcome';
import type { Summary } from './lib/record/summary';
import { DATABASE, LISTS, unfinishedIn, type Schema } from './lib/storage/schema';

declare const FIRST_WORDS: Record<Language, Catalogue>;

const { language: chosen } = Object(deviceStorage.get('settings'));
const language = isLanguage(chosen) ? chosen : bestLanguage(navigator.languages);
const words = FIRST_WORDS[language];
const welcome: Welcome = (window.welcome = { language, words, tapped: false, isOver: false });

const keys = new Map(Object.entries(FIRST_WORDS.en).map(([key, text]) => [text, key as Key]));

function translate(): void {
  const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const key = keys.get(text.data.trim());
    if (key)
      text.data = text.data.replace(text.data.trim(), format(words[key] ?? '', {}, language));
  }
  const select = document.querySelector('select');
  if (select) select.value = language;
}

function offer({ rules, players }: Summary): void {
  const link = document.querySelector<HTMLAnchorElement>('[data-resume]');
  const about = link?.querySelector('small');
  if (!link || !about || !link.hidden) return;
  const values = { rules: String(words[gameName(rules)] ?? ''), count: players.length };
  const text = about.firstChild ?? about.appendChild(new Text());
  text.nodeValue = format(words['home.unfinished'] ?? '', values, language);
  link.hidden = false;
  link.nextElementSibling?.classList.remove('main');
  // Following the link now would start the whole download again, so the app follows it when it comes.
  link.addEventListener('click', (event) => {
    if (welcome.isOver) return;
    event.preventDefault();
    welcome.tapped = true;
    link.setAttribute('aria-busy', 'true');
  });
}

function draw(): void {
  if (welcome.isOver) return;
  if (language !== 'en') translate();
  if (welcome.game) offer(welcome.game);
}

// A page may be painted before all of it has come.
const parsing = new MutationObserver(draw);
parsing.observe(document, { childList: true, subtree: true });
document.addEventListener('DOMContentLoaded', () => parsing.disconnect());
document.documentElement.lang = language;

/** Any fault is left for the app, which reads the store again and can say what is wrong. */
async function findGame(): Promise<void> {
  const request = indexedDB.open(DATABASE);
  // There is no store yet, and it is the app's to make.
  request.onupgradeneeded = () => request.transaction?.abort();
  const database = (await wrap(request)) as IDBPDatabase<Schema>;
  const transaction = database.transaction(LISTS);
  database.close();
  welcome.game = await unfinishedIn(transaction);
  draw();
}
findGame().catch(() => {});

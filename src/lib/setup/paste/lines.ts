import { tidyName } from '../../record/names';
import { cellsOf } from './cells';
import { COMING } from './vocabulary';

export interface Line {
  readonly text: string;
  readonly number?: number;
  /** The line is a message's sender, or is crossed out. */
  readonly isOut: boolean;
}

const TIME = String.raw`\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DATE = String.raw`\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?(?: ?г)?\.?`;
const WHEN = `(?:${DATE},? )?${TIME}(?:,? ${DATE})?`;
/** WhatsApp puts the sender after the time, and Telegram before it, on a line of their own. */
const MESSAGE = new RegExp(
  `^(?:(?:\\[${WHEN}\\]|${DATE},? ${TIME} [-–]) ?([^:]{1,60}):|(.{1,60}), \\[${WHEN}\\]:?$)`,
  'iu'
);

const CROSS = /[❌✖✗✘🚫⛔❎]\ufe0f?|~([^~]+)~+/gu;
const BULLET = /^(?:(?:\[[ xх✓]?\]|[-–—+*>•·‣■-◿☐✅✔✓☑➡🔹🔸👉]\ufe0f?)(?!\d{3}) ?)+/iu;
const EMOJI = /^\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?(?= ?[\p{L}\d])/u;
/** The second group is there if the number is surely the list's own, as in "3. Vesna". */
const NUMBER = /^[(#№]? ?(\d{1,3})(?:( ?[.):\]]+(?!\d\d(?![\d ]*\p{L}))| [-–—])|[-–— ]|$) ?/u;
const MARK_WITHIN = /[\s,;]+(?=\d{1,2}(?:[.)](?!\d)| \p{Lu})|[✅✔✓☑▪🔹🔸👉])/u;

export const isMessage = (line: string): boolean => MESSAGE.test(tidyName(line));

/** Keycaps and circled numbers become "1. ", and the stars of bold type go. */
const plain = (line: string): string =>
  line
    .replace(/🔟/gu, '10. ')
    .replace(/(?:\d\ufe0f?\u20e3)+/gu, (keys) => `${keys.replace(/\D/g, '')}. `)
    .replace(/[①-⑳]/gu, (circled) => `${circled.normalize('NFKC')}. `)
    .replace(/(\*+)([^*\s][^*]*)\1/g, '$2');

/** "3 Vesna" has a number only in a list that counts so, and an emoji is a bullet only if it is repeated. */
export function withoutMarks(raw: readonly string[]): Line[] {
  const texts = raw.map((text) => tidyName(plain(text)));
  const emojis = texts.map((text) => EMOJI.exec(text)?.[0] ?? '');
  const bare = texts.map((text, index) => {
    const emoji = emojis[index] ?? '';
    const isRepeated = emojis.indexOf(emoji) !== emojis.lastIndexOf(emoji);
    const rest = isRepeated ? text.replace(EMOJI, '') : text;
    return rest.replace(/~+/g, '~').replace(CROSS, '$1').trim().replace(BULLET, '');
  });
  const numbers = bare.map((text) => Number(NUMBER.exec(text)?.[1]));
  return bare.map((text, index) => {
    const isOut = (texts[index] ?? '').search(CROSS) >= 0;
    const number = numbers[index] ?? NaN;
    const counts = numbers[index - 1] === number - 1 || numbers[index + 1] === number + 1;
    return counts || NUMBER.exec(text)?.[2]
      ? { text: text.replace(NUMBER, '').replace(BULLET, ''), number, isOut }
      : { text, isOut };
  });
}

/** A message becomes its sender, crossed out, and its text, and "1. Ana 2. Boris 3. Vesna" becomes three lines. */
function linesIn(raw: string): string[] {
  const line = tidyName(plain(raw).trim().replaceAll('\t', ';'));
  const [stamp = '', after, before] = MESSAGE.exec(line) ?? [];
  const [sender, text] = [after ?? before, line.slice(stamp.length).trim()];
  if (sender && COMING.test(text)) return [sender];
  const pieces = cellsOf(text, MARK_WITHIN);
  // One or two such marks may be a tick after a name, or a number in one.
  const items = pieces.filter((piece) => /\p{L}/u.test(piece)).length > 2 ? pieces : [text];
  return [...(sender ? [`❌${sender}`] : []), ...items.filter(Boolean)];
}

export const readLines = (lines: readonly string[]): Line[] => withoutMarks(lines.flatMap(linesIn));

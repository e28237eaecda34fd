// Takes the chat's stamps, the numbers and the bullets off the lines of a list.
import { tidyName } from '../../record/names';
import { cellsOf } from './cells';
import { COMING } from './vocabulary';

export interface Line {
  readonly text: string;
  /** It had a number or a bullet. */
  readonly marked: boolean;
  readonly number?: number;
  /** A sender, or a name that is crossed out. */
  readonly aside?: true;
}

const TIME = String.raw`\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DATE = String.raw`\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?(?: ?г)?\.?`;
const WHEN = `(?:${DATE},? )?${TIME}(?:,? ${DATE})?`;
const STAMPED = new RegExp(`^(?:\\[${WHEN}\\]|${DATE},? ${TIME} [-–]) ?([^:]{1,60}):(.*)$`, 'iu');
/** Telegram puts the sender on a line above. */
const SENDER = new RegExp(`^(.{1,60}), \\[${WHEN}\\]:?$`, 'iu');

const CROSSED_OUT = /[❌✖✗✘🚫⛔❎]\ufe0f?|^~+|~+$/gu;
const BULLET =
  /^(?:(?:\[[ xх✓]?\]|[-–—+*>•·‣◦]|[\p{So}\p{Extended_Pictographic}][\ufe0f\u200d\p{Emoji_Modifier}]*) ?)+(?=.*[\p{L}\d])/iu;
const NUMBER = /^(?:[(#№] ?)?(\d{1,3})(?: ?[.):\]–—-]+(?!\d\d(?![\d ]*\p{L})) ?|$)/u;
const BARE_NUMBER = /^[#№]? ?(\d{1,3}) (?=\S)/u;
const MARK_WITHIN = /[\s,;]+(?=\d{1,2}(?:[.)](?!\d)| \p{Lu})|[✅✔✓☑▪🔹🔸👉])/u;

/** Keycaps and circled numbers, as "1. ". */
const withPlainNumbers = (line: string): string =>
  line
    .replace(/🔟/gu, '10. ')
    .replace(/(?:\d\ufe0f?\u20e3)+/gu, (keys) => `${keys.replace(/\D/g, '')}. `)
    .replace(/[①-⑳]/gu, (circled) => `${circled.normalize('NFKC')}. `);

function unmarked(line: string): Line {
  // Stars round words are bold type, and no bullet.
  const plain = line.replace(/(\*+)([^*\s][^*]*)\1/g, '$2');
  const bare = plain.replace(CROSSED_OUT, '').trim().replace(BULLET, '');
  const number = NUMBER.exec(bare);
  const rest = number ? bare.slice(number[0].length).replace(BULLET, '') : bare;
  const text = rest.replace(CROSSED_OUT, '').trim();
  return {
    text,
    marked: text !== plain,
    ...(number && { number: Number(number[1]) }),
    ...(plain.search(CROSSED_OUT) + rest.search(CROSSED_OUT) > -2 && { aside: true })
  };
}

function linesIn(raw: string): Line[] {
  const line = tidyName(withPlainNumbers(raw.replace(/(\d)\t/g, '$1. ').replaceAll('\t', ';')));
  const [, sender, message = ''] = STAMPED.exec(line) ?? SENDER.exec(line) ?? [];
  if (sender && COMING.test(message.trim())) return [{ text: sender.trim(), marked: true }];
  const text = sender ? message.trim() : line;
  const pieces = cellsOf(text, MARK_WITHIN);
  // One or two such marks may be a tick after a name, or a number in one.
  const items = pieces.filter((piece) => /\p{L}/u.test(piece)).length > 2 ? pieces : [text];
  return [
    ...(sender ? [{ text: sender.trim(), marked: false, aside: true } as const] : []),
    ...items.filter(Boolean).map(unmarked)
  ];
}

/** "3 Vesna" is numbering only in a list that counts so: "50 Cent" is a name. */
function withBareNumbers(lines: readonly Line[]): Line[] {
  const numbers = lines.map(({ text, number }) => number ?? Number(BARE_NUMBER.exec(text)?.[1]));
  return lines.map((line, index) => {
    const number = numbers[index] ?? NaN;
    const counts = numbers[index - 1] === number - 1 || numbers[index + 1] === number + 1;
    return line.number === undefined && counts
      ? { ...line, text: line.text.replace(BARE_NUMBER, ''), marked: true, number }
      : line;
  });
}

export const readLines = (lines: readonly string[]): Line[] =>
  withBareNumbers(lines.flatMap(linesIn));

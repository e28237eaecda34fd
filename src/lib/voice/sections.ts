import { RULE_SETS } from '../machines/game/ruleSets';
import { messages } from '../messages/index.svelte';
import { phraseOf, type Key } from '../messages/keys';
import { piecesOf } from '../messages/wordings';
import type { LineToRecord } from './pieces';

export interface Section {
  readonly title: Key;
  readonly lines: readonly LineToRecord[];
}

/** These kinds of line are listed together, whichever game they come from. */
const KINDS: readonly (readonly [title: Key, keys: RegExp])[] = [
  ['record.section.roles', /^(role|own)\./],
  ['record.section.numbers', /^(seat|say\.number)\./],
  ['record.section.help', /^say\.(how|tip)\./]
];

/** The keys under which a game's own phrases can be recorded, whole or in halves. */
const keysOf = (game: string): string[] =>
  Object.entries(messages())
    .filter(([key]) => key.startsWith(`${game}:`))
    .flatMap(([key, text]) => [key, ...piecesOf(key, String(text)).map((piece) => piece.key)])
    .map(phraseOf);

/** Sorts lines by game, so that nobody records one that they never play. A line of two games is listed under both. */
export function inSections(lines: readonly LineToRecord[]): Section[] {
  const kinds = KINDS.map(([title, keys]) => ({
    title,
    lines: lines.filter(({ key }) => keys.test(key))
  }));
  const rest = lines.filter(({ key }) => !KINDS.some(([, keys]) => keys.test(key)));
  const games = RULE_SETS.map(({ id, name }) => {
    const own = new Set(keysOf(id));
    return { title: name, lines: rest.filter(({ key }) => own.has(key)) };
  });
  const shared = rest.filter((line) => !games.some(({ lines }) => lines.includes(line)));
  return [{ title: 'record.section.shared', lines: shared }, ...games, ...kinds];
}

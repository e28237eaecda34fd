import { searchKey } from '$lib/record/names';

const WORD = /([\p{L}\p{M}\p{N}]+)/u;

export const wordsSought = (query: string): string[] =>
  searchKey(query)
    .split(WORD)
    .filter((_, index) => index % 2 === 1);

/** Whether each word of the query is somewhere in these texts. An empty query finds everything. */
export function matches(query: string, ...texts: string[]): boolean {
  const sought = wordsSought(query);
  const text = sought.length > 0 ? searchKey(texts.join(' ')) : '';
  return sought.every((word) => text.includes(word));
}

/** A text cut so that every second piece is a word that the query finds. */
export function cutAtFinds(text: string, query: string): string[] {
  const sought = wordsSought(query);
  if (sought.length === 0) return [text];
  const pieces = [''];
  for (const part of text.split(WORD)) {
    const key = searchKey(part);
    if (sought.some((word) => key.includes(word))) pieces.push(part, '');
    else pieces[pieces.length - 1] += part;
  }
  return pieces;
}

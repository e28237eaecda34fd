/** An id from a file may hold a lone surrogate, which `encodeURIComponent` rejects unless JSON has escaped it. */
const LONE_SURROGATE = /\p{Cs}/u;

/** The address of a page about one game. */
export const gameAddress = <Page extends string>(page: Page, id: string): `${Page}?${string}` =>
  LONE_SURROGATE.test(id)
    ? `${page}?gameJson=${encodeURIComponent(JSON.stringify(id))}`
    : `${page}?game=${encodeURIComponent(id)}`;

/** The game that an address names. */
export function gameIdIn({ searchParams }: Pick<URL, 'searchParams'>): string | null {
  const json = searchParams.get('gameJson');
  if (json === null) return searchParams.get('game');
  try {
    return String(JSON.parse(json));
  } catch {
    return json;
  }
}

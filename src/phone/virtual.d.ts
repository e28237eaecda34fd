// Made by scripts/vite/phonePage.ts.
declare module 'virtual:vocabularies' {
  type Load = () => Promise<{ default: import('$lib/phones/code/vocabulary').Vocabulary }>;
  /** Each game's vocabulary, by its id. */
  const vocabularies: Record<number, Load | undefined>;
  export default vocabularies;
}

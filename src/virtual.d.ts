declare module 'virtual:emblems' {
  /** SVG paths in a box of 512, by name. See scripts/vite/emblems.ts. */
  const paths: Readonly<Record<string, string>>;
  export default paths;
}

// Made by scripts/vite/welcome.ts.
declare module 'virtual:welcome' {
  const script: string;
  export default script;
}

// Made by scripts/vite/voicePacks.ts.
declare module 'virtual:voice-packs' {
  /** For each language, its file and the size of each clip in it, in the order of `clipTexts`. */
  const packs: Readonly<
    Record<import('$lib/messages/languages').Language, { path: string; sizes: readonly number[] }>
  >;
  export default packs;
}

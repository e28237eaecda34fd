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

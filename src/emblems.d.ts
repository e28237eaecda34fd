declare module 'virtual:emblems' {
  /** SVG paths in a box of 512, by name. See scripts/vite/emblems.ts. */
  const paths: Readonly<Record<string, string>>;
  export default paths;
}

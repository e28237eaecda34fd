const FACES = ['400 1em "Noto Sans"', '600 1em "Noto Sans"', '700 1em "Cormorant Garamond"'];

/** Loads the glyphs of these names early, so that a name is not first drawn in a fallback typeface. */
export function loadTypefaces(players: readonly { readonly name: string }[]): void {
  const names = players.map(({ name }) => name).join(' ');
  void Promise.allSettled(FACES.map((face) => document.fonts.load(face, names)));
}

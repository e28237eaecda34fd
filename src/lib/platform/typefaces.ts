const FACES = ['400 1em "Noto Sans"', '600 1em "Noto Sans"', '700 1em "Cormorant Garamond"'];

/** Loads the letters of these names. Or a name's first showing would be laid out in a stand-in typeface, and then again. */
export function loadTypefaces(players: readonly { readonly name: string }[]): void {
  const names = players.map(({ name }) => name).join(' ');
  void Promise.allSettled(FACES.map((face) => document.fonts.load(face, names)));
}

/** Letters by their width in the seats' type, in ems, rounded up. Anything unlisted may be as wide as an emoji. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{M}/u, 0],
  [/[iıjlIİјЈ .,'’]/u, 0.36],
  [/[frtгѓ-]/u, 0.47],
  [/[WЖШЩЮЉЊ]/u, 1.1],
  [/[mwMжмфшщыюљњМФЫæœÆŒ]/u, 0.96],
  [/[\p{Ll}\d]/u, 0.64],
  [/\p{Lu}/u, 0.78]
];

/** About how wide a name is set, in ems. Measuring it would cost a layout for each seat. */
export const widthOf = (name: string): number =>
  [...name].reduce(
    (sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1.25),
    0.1
  );

type Picture = keyof (typeof import('@iconify-json/game-icons/icons.json'))['icons'];

declare const drawn: unique symbol;
export type Emblem = string & { readonly [drawn]: true };

/** Names a picture of game-icons.net. The build looks for these calls, and ships only their pictures. */
export const picture = (name: Picture): Emblem => name as Emblem;

/** The emblems that belong to no game. */
export const EMBLEMS = {
  grave: picture('tombstone'),
  moon: picture('night-sleep'),
  unknown: picture('domino-mask'),
  laurels: picture('laurels'),
  shield: picture('checked-shield')
};

type Picture = keyof (typeof import('@iconify-json/game-icons/icons.json'))['icons'];

declare const drawn: unique symbol;
export type Emblem = string & { readonly [drawn]: true };

/** Names a picture of game-icons.net. The build looks for these calls, and ships only their pictures. */
export const picture = (name: Picture): Emblem => name as Emblem;

/** The emblems that belong to no game. */
export const EMBLEMS = {
  grave: picture('tombstone'),
  back: picture('sunrise'),
  moon: picture('night-sleep'),
  unknown: picture('domino-mask'),
  no: picture('cancel'),
  laurels: picture('laurels'),
  shield: picture('checked-shield')
};

/** What a table may put on a card of its own. Records name these, so none is ever taken out. */
export const OWN_EMBLEMS: readonly Emblem[] = [
  picture('domino-mask'),
  picture('crown'),
  picture('key'),
  picture('candle-light'),
  picture('crystal-ball'),
  picture('anchor'),
  picture('raven'),
  picture('fox-head'),
  picture('cat'),
  picture('wolf-head'),
  picture('magnifying-glass'),
  picture('syringe'),
  picture('pistol-gun'),
  picture('knife-thrust'),
  picture('quill-ink'),
  picture('church'),
  picture('gavel'),
  picture('ghost'),
  picture('dice-six-faces-six'),
  picture('rose')
];

/** A record from elsewhere may name a picture that we do not have. */
export const ownEmblem = (name: string | undefined): Emblem =>
  OWN_EMBLEMS.find((emblem) => emblem === name) ?? EMBLEMS.unknown;

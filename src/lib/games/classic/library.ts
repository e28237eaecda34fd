import { picture, type Emblem } from '../../engine/emblem';
import type { Key } from '../../messages/keys';
import type { Traits } from './traits';
import { word } from './words';

export interface Definition extends Traits {
  readonly emblem: Emblem;
  readonly since?: number;
  /** The first roles have moves of their own. All others `act`. */
  readonly move?: 'save' | 'investigate' | 'pair' | 'brew';
  /** The smallest table whose usual deck has one. */
  readonly usualFrom?: number;
  /** Its entry in the rule book, where its traits do not say it all. */
  readonly book?: Key;
  readonly alias?: Key;
}

/** Roles with one ability wake in this order. Regions, cards, the script and the rule book are made from it. */
export const LIBRARY = {
  mafia: {
    side: 'mafia',
    emblem: picture('fedora'),
    book: word('book.role.mafia'),
    alias: word('also.mafia')
  },
  don: { side: 'mafia', ability: 'seek', emblem: picture('chess-king'), since: 2 },
  godfather: { side: 'mafia', seems: 'citizen', emblem: picture('cigar'), since: 2 },
  consort: {
    side: 'mafia',
    ability: 'block',
    repeat: false,
    emblem: picture('high-heel'),
    since: 2
  },
  lawyer: { side: 'mafia', ability: 'disguise', self: true, emblem: picture('scales'), since: 2 },
  silencer: {
    side: 'mafia',
    ability: 'silence',
    repeat: false,
    emblem: picture('silence'),
    since: 2
  },
  maniac: {
    side: 'maniac',
    ability: 'kill',
    emblem: picture('curvy-knife'),
    alias: word('also.maniac'),
    since: 2
  },
  doctor: {
    side: 'town',
    ability: 'save',
    self: 'doctorSelfSave',
    repeat: 'doctorRepeat',
    emblem: picture('medical-pack'),
    move: 'save',
    usualFrom: 4,
    book: word('book.role.doctor')
  },
  officer: {
    side: 'town',
    ability: 'investigate',
    self: true,
    emblem: picture('police-badge'),
    move: 'investigate',
    usualFrom: 6,
    alias: word('also.officer')
  },
  cupid: {
    side: 'town',
    ability: 'pair',
    nights: 'first',
    self: true,
    emblem: picture('cupidon-arrow'),
    move: 'pair',
    usualFrom: 10
  },
  child: {
    side: 'town',
    emblem: picture('bear-face'),
    usualFrom: 12,
    book: word('book.role.child')
  },
  escort: {
    side: 'town',
    ability: 'block',
    repeat: false,
    emblem: picture('lips'),
    alias: word('also.escort'),
    since: 2
  },
  vigilante: {
    side: 'town',
    ability: 'kill',
    uses: 2,
    emblem: picture('crosshair'),
    alias: word('also.vigilante'),
    since: 2
  },
  bodyguard: { side: 'town', ability: 'guard', emblem: picture('shield'), since: 2 },
  witch: {
    side: 'town',
    ability: 'brew',
    self: true,
    emblem: picture('pointy-hat'),
    move: 'brew',
    since: 2
  },
  hunter: { side: 'town', lastShot: true, emblem: picture('hunting-horn'), since: 2 },
  immortal: {
    side: 'town',
    immune: true,
    emblem: picture('kevlar-vest'),
    alias: word('also.immortal'),
    since: 2
  },
  mason: {
    side: 'town',
    meets: true,
    emblem: picture('shaking-hands'),
    alias: word('also.mason'),
    since: 2
  },
  miller: { side: 'town', seems: 'mafia', emblem: picture('windmill'), since: 2 },
  jester: { side: 'jester', emblem: picture('jester-hat'), since: 2 },
  survivor: { side: 'neutral', emblem: picture('life-buoy'), since: 2 },
  citizen: { side: 'town', emblem: picture('house'), book: word('book.role.citizen') }
} as const satisfies Record<string, Definition>;

export type LibraryRole = keyof typeof LIBRARY;

/** The library's roles that are ever called, each in words of its own. */
export type Waker =
  | 'mafia'
  | {
      [Id in LibraryRole]: (typeof LIBRARY)[Id] extends { ability: string } | { meets: true }
        ? Id
        : never;
    }[LibraryRole];

export type RoleId = LibraryRole | `custom-${string}`;

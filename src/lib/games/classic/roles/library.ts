import { picture, type Emblem } from '../../../engine/art/emblem';
import { BOSS, GUNMAN, LAWMAN, MADMAN, TOWNSMAN, type Figure } from '../../../engine/art/figure';
import type { Key, Text } from '../../../messages/keys';
import type { Traits } from './traits';
import { word } from '../words';

export interface Definition extends Traits {
  readonly emblem: Emblem;
  readonly figure: Figure;
  /** Records name the Doctor's and the Officer's moves so, in place of their abilities' `act`. */
  readonly move?: 'save' | 'investigate';
  /** The smallest table whose usual deck has one. */
  readonly usualFrom?: number;
  /** Its entry in the rule book, in place of the one that is made from its traits. */
  readonly book?: Text;
  readonly alias?: Key;
}

/** Roles with one ability wake in this order. Regions, cards, the script and the rule book are made from it. */
export const LIBRARY = {
  mafia: {
    side: 'mafia',
    emblem: picture('fedora'),
    figure: GUNMAN,
    book: word('book.role.mafia'),
    alias: word('also.mafia')
  },
  don: { side: 'mafia', ability: 'seek', emblem: picture('chess-king'), figure: BOSS },
  godfather: {
    side: 'mafia',
    seems: 'citizen',
    emblem: picture('cigar'),
    figure: {
      face: 'square',
      coat: 'tuxedo',
      eyes: 'stern',
      mouth: 'cigar',
      hair: 'slick',
      trim: 'rose'
    }
  },
  consort: {
    side: 'mafia',
    ability: 'block',
    repeat: false,
    emblem: picture('high-heel'),
    figure: {
      face: 'fine',
      coat: 'gown',
      eyes: 'masked',
      mouth: 'lips',
      hair: 'bob',
      trim: 'pearls'
    }
  },
  lawyer: {
    side: 'mafia',
    ability: 'disguise',
    self: true,
    emblem: picture('scales'),
    figure: {
      face: 'square',
      coat: 'cloak',
      eyes: 'glasses',
      mouth: 'grim',
      hair: 'wig',
      trim: 'tie'
    }
  },
  silencer: {
    side: 'mafia',
    ability: 'silence',
    repeat: false,
    emblem: picture('silence'),
    figure: { face: 'square', coat: 'suit', eyes: 'stern', mouth: 'scarf', hat: 'flatCap' }
  },
  maniac: {
    side: 'maniac',
    ability: 'kill',
    emblem: picture('curvy-knife'),
    figure: MADMAN,
    alias: word('also.maniac')
  },
  doctor: {
    side: 'town',
    ability: 'save',
    self: 'doctorSelfSave',
    repeat: 'doctorRepeat',
    emblem: picture('medical-pack'),
    figure: {
      face: 'square',
      coat: 'smock',
      eyes: 'glasses',
      mouth: 'smile',
      hair: 'slick',
      hat: 'mirror'
    },
    move: 'save',
    usualFrom: 4,
    book: word('book.role.doctor')
  },
  officer: {
    side: 'town',
    ability: 'investigate',
    self: true,
    emblem: picture('police-badge'),
    figure: LAWMAN,
    move: 'investigate',
    usualFrom: 4,
    alias: word('also.officer')
  },
  cupid: {
    side: 'town',
    ability: 'pair',
    nights: 'first',
    self: true,
    emblem: picture('cupidon-arrow'),
    figure: {
      face: 'fine',
      coat: 'gown',
      eyes: 'calm',
      mouth: 'smile',
      hair: 'curls',
      trim: 'wings'
    },
    book: [word('rule.pair'), word('rule.side.town')],
    usualFrom: 10
  },
  child: {
    side: 'town',
    emblem: picture('bear-face'),
    figure: { face: 'fine', coat: 'waistcoat', eyes: 'calm', mouth: 'smile', hair: 'plaits' },
    usualFrom: 12,
    book: word('book.role.child')
  },
  escort: {
    side: 'town',
    ability: 'block',
    repeat: false,
    emblem: picture('lips'),
    figure: {
      face: 'fine',
      coat: 'gown',
      eyes: 'lashes',
      mouth: 'lips',
      hair: 'long',
      trim: 'pearls'
    },
    alias: word('also.escort')
  },
  vigilante: {
    side: 'town',
    ability: 'kill',
    uses: 2,
    emblem: picture('crosshair'),
    figure: { face: 'square', coat: 'waistcoat', eyes: 'masked', mouth: 'grim', hat: 'fedora' },
    alias: word('also.vigilante')
  },
  bodyguard: {
    side: 'town',
    ability: 'guard',
    emblem: picture('shield'),
    figure: { face: 'square', coat: 'suit', eyes: 'shaded', mouth: 'grim', hair: 'slick' }
  },
  witch: {
    side: 'town',
    ability: 'brew',
    self: true,
    emblem: picture('pointy-hat'),
    figure: {
      face: 'fine',
      coat: 'cloak',
      eyes: 'lashes',
      mouth: 'smile',
      hair: 'long',
      hat: 'pointed'
    },
    book: [word('rule.brew'), word('rule.side.town')]
  },
  hunter: {
    side: 'town',
    lastShot: true,
    emblem: picture('hunting-horn'),
    figure: { face: 'square', coat: 'waistcoat', eyes: 'stern', mouth: 'beard', hat: 'feather' }
  },
  immortal: {
    side: 'town',
    immune: true,
    emblem: picture('kevlar-vest'),
    figure: {
      face: 'square',
      coat: 'uniform',
      eyes: 'calm',
      mouth: 'beard',
      hair: 'slick',
      hat: 'halo'
    },
    alias: word('also.immortal')
  },
  mason: {
    side: 'town',
    meets: true,
    emblem: picture('shaking-hands'),
    figure: { face: 'square', coat: 'cloak', eyes: 'calm', mouth: 'beard', hat: 'hood' },
    alias: word('also.mason')
  },
  miller: {
    side: 'town',
    seems: 'mafia',
    emblem: picture('windmill'),
    figure: {
      face: 'square',
      coat: 'waistcoat',
      eyes: 'stern',
      mouth: 'moustache',
      hat: 'flatCap'
    }
  },
  jester: {
    side: 'jester',
    emblem: picture('jester-hat'),
    figure: { face: 'fine', coat: 'stripes', eyes: 'calm', mouth: 'grin', hat: 'bells' }
  },
  survivor: {
    side: 'neutral',
    emblem: picture('life-buoy'),
    figure: { face: 'square', coat: 'stripes', eyes: 'patch', mouth: 'beard', hair: 'shock' }
  },
  citizen: {
    side: 'town',
    emblem: picture('character'),
    figure: TOWNSMAN,
    book: word('book.role.citizen')
  }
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

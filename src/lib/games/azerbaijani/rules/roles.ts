import {
  idsOf,
  NEUTRALS,
  TOWN,
  type Badge,
  type Role,
  type Side,
  type Title
} from '../../../engine/cards';
import { EMBLEMS, picture } from '../../../engine/art/emblem';
import { BOSS, GUNMAN, LAWMAN, MADMAN, TOWNSFOLK } from '../../../engine/art/figure';
import { word } from '../words';

export const CLAN = {
  id: 'clan',
  camp: 'killers',
  name: word('side.clan'),
  emblem: picture('fedora')
} as const satisfies Side;

const CARDS = {
  don: { side: CLAN, emblem: picture('fedora'), figure: BOSS },
  wolf: { side: CLAN, emblem: picture('wolf-head'), figure: { face: 'muzzle', coat: 'suit' } },
  mafioso: { side: CLAN, emblem: picture('revolver'), figure: GUNMAN },
  commissar: { side: TOWN, emblem: picture('law-star'), figure: LAWMAN },
  mayor: {
    side: TOWN,
    emblem: picture('top-hat'),
    figure: {
      face: 'square',
      coat: 'tuxedo',
      eyes: 'glasses',
      mouth: 'moustache',
      hat: 'topHat',
      trim: 'chain'
    }
  },
  kamikaze: {
    side: TOWN,
    emblem: picture('unlit-bomb'),
    figure: {
      face: 'square',
      coat: 'waistcoat',
      eyes: 'wild',
      mouth: 'grim',
      hair: 'shock',
      trim: 'bomb'
    }
  },
  citizen: {
    side: TOWN,
    emblem: picture('character'),
    figure: {
      face: 'square',
      coat: 'waistcoat',
      eyes: 'calm',
      mouth: 'moustache',
      hat: 'papakha',
      neighbours: TOWNSFOLK
    }
  },
  traitor: {
    side: NEUTRALS,
    emblem: picture('duality-mask'),
    figure: { face: 'fine', coat: 'suit', eyes: 'masked', mouth: 'smile', hair: 'slick' }
  },
  maniac: { side: NEUTRALS, emblem: picture('meat-cleaver'), figure: MADMAN }
} satisfies Record<string, Pick<Role, 'side' | 'emblem' | 'figure'>>;

export type RoleId = keyof typeof CARDS;
export type SideId = (typeof CARDS)[RoleId]['side']['id'];

export const ROLE_IDS = idsOf(CARDS);

export const roleCalled = (id: RoleId): Role<RoleId> => ({
  id,
  ...CARDS[id],
  name: word(`role.${id}`),
  ...((id === 'citizen' || id === 'mafioso') && { one: word(`one.${id}`) }),
  does: word(`does.${id}`),
  advice: word(`advice.${id}`),
  book: word(`book.role.${id}`)
});

export const sideOf = (role: RoleId | null): SideId => CARDS[role ?? 'citizen'].side.id;

export const TITLES = {
  don: { name: word('title.don'), emblem: CARDS.don.emblem, told: word('story.title.don') },
  commissar: {
    name: word('title.commissar'),
    emblem: CARDS.commissar.emblem,
    told: word('story.title.commissar')
  },
  vice: { name: word('title.vice'), emblem: picture('star-medal'), told: word('story.title.vice') },
  ward: { name: word('title.ward'), emblem: EMBLEMS.shield }
} satisfies Record<string, Title>;

export const BADGE: Badge = {
  role: roleCalled('commissar'),
  held: word('card.badge'),
  beside: word('card.withBadge')
};

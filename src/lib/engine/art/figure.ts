/** What a character on a card is drawn from. The drawings are in `ui/cards/portrait/`. */
export interface Figure {
  readonly face: 'square' | 'fine' | 'muzzle';
  readonly coat:
    'suit' | 'tuxedo' | 'uniform' | 'waistcoat' | 'smock' | 'gown' | 'cloak' | 'stripes';
  readonly eyes?: 'calm' | 'stern' | 'wild' | 'lashes' | 'shaded' | 'masked' | 'glasses' | 'patch';
  readonly mouth?: 'smile' | 'grim' | 'grin' | 'lips' | 'moustache' | 'beard' | 'cigar' | 'scarf';
  readonly hair?: 'slick' | 'shock' | 'curls' | 'bob' | 'long' | 'plaits' | 'wig';
  readonly hat?:
    | 'fedora'
    | 'topHat'
    | 'peakedCap'
    | 'flatCap'
    | 'papakha'
    | 'hood'
    | 'pointed'
    | 'bells'
    | 'mirror'
    | 'feather'
    | 'halo';
  readonly trim?: 'rose' | 'chain' | 'star' | 'pearls' | 'tie' | 'bomb' | 'wings' | 'scar';
  /** Others who may stand in for it once the game is over. Until then a face that could be described would prove a card. */
  readonly neighbours?: readonly Figure[];
}

export const TOWNSFOLK: readonly Figure[] = [
  { face: 'fine', coat: 'waistcoat', eyes: 'lashes', mouth: 'smile', hair: 'long' },
  { face: 'square', coat: 'waistcoat', eyes: 'glasses', mouth: 'smile', hair: 'slick' },
  { face: 'fine', coat: 'waistcoat', eyes: 'calm', mouth: 'lips', hair: 'bob' }
];

/** Any game's plain townsperson, and its plain killer. */
export const TOWNSMAN: Figure = {
  face: 'square',
  coat: 'waistcoat',
  eyes: 'calm',
  mouth: 'smile',
  hat: 'flatCap',
  neighbours: TOWNSFOLK
};
export const GUNMAN: Figure = {
  face: 'square',
  coat: 'suit',
  eyes: 'shaded',
  mouth: 'grim',
  hat: 'fedora',
  trim: 'scar'
};
export const BOSS: Figure = {
  face: 'square',
  coat: 'tuxedo',
  eyes: 'stern',
  mouth: 'moustache',
  hat: 'fedora',
  trim: 'rose'
};
export const LAWMAN: Figure = {
  face: 'square',
  coat: 'uniform',
  eyes: 'stern',
  mouth: 'moustache',
  hat: 'peakedCap',
  trim: 'star'
};
export const MADMAN: Figure = {
  face: 'square',
  coat: 'stripes',
  eyes: 'wild',
  mouth: 'grin',
  hair: 'shock'
};

/** For a role that a table has made: it could be anyone. */
export const STRANGER: Figure = {
  face: 'fine',
  coat: 'cloak',
  eyes: 'masked',
  mouth: 'smile',
  hat: 'hood'
};

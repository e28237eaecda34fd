/** What a character on a card is drawn from. The drawings are in `ui/cards/portrait/`. */
export interface Figure {
  readonly face:
    | 'square'
    | 'fine'
    | 'muzzle'
    | 'wolf'
    | 'blackWolf'
    | 'whiteWolf'
    | 'hound'
    | 'fox'
    | 'goat'
    | 'raven';
  readonly coat:
    | 'suit'
    | 'tuxedo'
    | 'uniform'
    | 'waistcoat'
    | 'smock'
    | 'gown'
    | 'cloak'
    | 'stripes'
    | 'tunic'
    | 'bodice'
    | 'robe'
    | 'armour'
    | 'pelt'
    | 'whitePelt'
    | 'rags'
    | 'hide'
    | 'motley';
  readonly eyes?:
    | 'calm'
    | 'stern'
    | 'wild'
    | 'lashes'
    | 'shaded'
    | 'masked'
    | 'glasses'
    | 'patch'
    | 'closed'
    | 'wide'
    | 'wink'
    | 'aged';
  readonly mouth?:
    | 'smile'
    | 'grim'
    | 'grin'
    | 'lips'
    | 'moustache'
    | 'beard'
    | 'cigar'
    | 'scarf'
    | 'longBeard'
    | 'tooth';
  readonly hair?:
    | 'slick'
    | 'shock'
    | 'curls'
    | 'bob'
    | 'long'
    | 'plaits'
    | 'wig'
    | 'mop'
    | 'buns'
    | 'pigtails'
    | 'mane'
    | 'white'
    | 'ringlets'
    | 'fair';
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
    | 'halo'
    | 'straw'
    | 'kerchief'
    | 'turban'
    | 'wreath'
    | 'kettle'
    | 'helm'
    | 'pan'
    | 'plumed'
    | 'nightcap'
    | 'crown';
  readonly trim?: 'rose' | 'chain' | 'star' | 'pearls' | 'tie' | 'bomb' | 'wings' | 'scar';
  /** The character holds this, or has it at their back. */
  readonly thing?:
    | 'pitchfork'
    | 'crystal'
    | 'potions'
    | 'musket'
    | 'arrow'
    | 'hand'
    | 'cards'
    | 'shield'
    | 'staff'
    | 'sword'
    | 'pipe'
    | 'bear'
    | 'tail'
    | 'moon'
    | 'eclipse'
    | 'fangs'
    | 'bell';
  /** The character is drawn this many times, as siblings who stand together. */
  readonly count?: 2 | 3;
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

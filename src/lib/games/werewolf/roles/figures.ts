import type { Figure } from '../../../engine/art/figure';
import type { RoleId } from '../rules/facts';

/** The characters are cast together, so that no two are alike at a glance. */
export const FIGURES: Readonly<Record<RoleId, Figure>> = {
  werewolf: { face: 'wolf', coat: 'rags', thing: 'moon' },
  father: { face: 'blackWolf', coat: 'pelt', hat: 'crown', thing: 'fangs' },
  bigwolf: { face: 'wolf', coat: 'robe', hat: 'nightcap' },
  whitewolf: { face: 'whiteWolf', coat: 'whitePelt', thing: 'eclipse' },
  villager: {
    face: 'square',
    coat: 'tunic',
    eyes: 'calm',
    mouth: 'smile',
    hat: 'straw',
    thing: 'pitchfork',
    neighbours: [
      { face: 'fine', coat: 'bodice', eyes: 'lashes', mouth: 'smile', hat: 'kerchief' },
      { face: 'square', coat: 'tunic', eyes: 'calm', mouth: 'moustache', hair: 'slick' },
      { face: 'fine', coat: 'bodice', eyes: 'calm', mouth: 'smile', hair: 'long', hat: 'straw' }
    ]
  },
  seer: {
    face: 'fine',
    coat: 'cloak',
    eyes: 'lashes',
    mouth: 'lips',
    hat: 'turban',
    thing: 'crystal'
  },
  witch: {
    face: 'fine',
    coat: 'cloak',
    eyes: 'lashes',
    mouth: 'smile',
    hair: 'long',
    hat: 'pointed',
    thing: 'potions'
  },
  hunter: {
    face: 'square',
    coat: 'tunic',
    eyes: 'stern',
    mouth: 'beard',
    hat: 'feather',
    thing: 'musket'
  },
  cupid: {
    face: 'fine',
    coat: 'gown',
    eyes: 'wink',
    mouth: 'smile',
    hair: 'ringlets',
    trim: 'wings',
    thing: 'arrow'
  },
  girl: {
    face: 'fine',
    coat: 'bodice',
    eyes: 'wide',
    mouth: 'smile',
    hair: 'pigtails',
    thing: 'hand'
  },
  thief: {
    face: 'square',
    coat: 'cloak',
    eyes: 'masked',
    mouth: 'smile',
    hat: 'hood',
    thing: 'cards'
  },
  innocent: {
    face: 'fine',
    coat: 'robe',
    eyes: 'calm',
    mouth: 'smile',
    hair: 'long',
    hat: 'wreath'
  },
  defender: {
    face: 'square',
    coat: 'tunic',
    eyes: 'stern',
    mouth: 'moustache',
    hat: 'kettle',
    thing: 'shield'
  },
  elder: {
    face: 'square',
    coat: 'cloak',
    eyes: 'aged',
    mouth: 'longBeard',
    hair: 'white',
    thing: 'staff'
  },
  scapegoat: { face: 'goat', coat: 'waistcoat', thing: 'bell' },
  idiot: { face: 'square', coat: 'stripes', eyes: 'wild', mouth: 'tooth', hat: 'pan' },
  fox: { face: 'fox', coat: 'waistcoat', thing: 'tail' },
  tamer: {
    face: 'square',
    coat: 'tunic',
    eyes: 'calm',
    mouth: 'moustache',
    hat: 'papakha',
    thing: 'bear'
  },
  raven: { face: 'raven', coat: 'pelt' },
  knight: { face: 'fine', coat: 'armour', hat: 'helm', thing: 'sword' },
  sister: { face: 'fine', coat: 'bodice', eyes: 'lashes', mouth: 'smile', hair: 'buns', count: 2 },
  brother: { face: 'square', coat: 'tunic', eyes: 'calm', mouth: 'smile', hair: 'mop', count: 3 },
  wildchild: { face: 'fine', coat: 'hide', eyes: 'stern', mouth: 'tooth', hair: 'mane' },
  hound: { face: 'hound', coat: 'pelt' },
  angel: {
    face: 'fine',
    coat: 'robe',
    eyes: 'closed',
    mouth: 'smile',
    hair: 'fair',
    hat: 'halo',
    trim: 'wings'
  },
  piper: { face: 'fine', coat: 'motley', eyes: 'closed', hair: 'bob', hat: 'plumed', thing: 'pipe' }
};

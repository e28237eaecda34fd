// Few devices have a voice for Azerbaijani or Macedonian. A neighbouring language's voice can read them, with an
// accent, once each word is spelt as that language would spell its sounds.
import type { Language } from '../messages/languages';

/** Each rule is applied in turn to one word in lower case. */
type Spelling = readonly (readonly [sought: RegExp, put: string])[];

/** Makes a rule of each pair in a text such as `ə:e x:h`. */
const letters = (pairs: string): Spelling =>
  pairs.split(' ').map((pair) => {
    const [sought = '', put = ''] = pair.split(':');
    return [new RegExp(sought, 'g'), put];
  });

/** Macedonian tells a few words apart by an accent, which is often typed with a Latin letter. */
const ACCENTS = letters('[ѐè]:е [ѝì]:и');

/** A voice for a Latin alphabet may skip Cyrillic, in which any player's name can be typed. */
const CYRILLIC =
  'а:a б:b в:v г:g д:d е:e з:z и:i к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f х:h э:e ѕ:dz ъ: ь:';

const TURKISH: Spelling = [
  // Turkish has no q. It sounds as g, but as k when it is doubled or ends a word.
  ...letters('qq:kk q$:k q:g ə:e x:h'),
  ...letters(CYRILLIC),
  ...letters('ё:yo ж:j й:y ц:ts ч:ç ш:ş щ:ş ы:ı ю:yu я:ya ј:y љ:ly њ:ny ќ:ky ѓ:gy џ:c')
];

const BULGARIAN: Spelling = [
  ...ACCENTS,
  ...letters('ѕ:дз џ:дж'),
  // Bulgarian writes a vowel where Macedonian lets р carry a syllable.
  [/(^|[^аеиоуяюыэё])р(?=[^аеиоуяюыэёьъј])/g, '$1ър'],
  // It softens a consonant only before a vowel. Elsewhere ч and дж are nearest to ќ and ѓ.
  ...letters('ќ(?![аеиоу]):ч ѓ(?![аеиоу]):дж ќ:кь ѓ:гь љ:ль њ:нь'),
  ...letters('[ьј]а:я [ьј]у:ю ь(?!о): ј:й')
];

const SERBIAN: Spelling = [
  ...ACCENTS,
  ...letters('ѕ:дз ќ:ћ ѓ:ђ ё:јо й:ј щ:шч ы:и э:е ю:ју я:ја ъ: ь:')
];

const CROATIAN: Spelling = [
  ...ACCENTS,
  ...letters(CYRILLIC),
  ...letters('ё:jo ж:ž й:j ц:c ч:č ш:š щ:šč ы:i ю:ju я:ja ј:j љ:lj њ:nj ќ:ć ѓ:đ џ:dž')
];

const SPELLINGS = { tr: TURKISH, bg: BULGARIAN, sr: SERBIAN, hr: CROATIAN };
export type Neighbour = keyof typeof SPELLINGS;

/** The languages whose voices can read each of ours that devices lack. */
export const NEIGHBOURS: Partial<Record<Language, readonly Neighbour[]>> = {
  az: ['tr'],
  mk: ['bg', 'sr', 'hr']
};

/** Spells a text for a neighbour's voice. Capitals that begin words are kept, since a voice finds sentences by them. */
export function respell(text: string, neighbour: Neighbour): string {
  return text.normalize().replace(/\p{L}+/gu, (word) => {
    const lower = word.toLocaleLowerCase(neighbour);
    const spelt = SPELLINGS[neighbour].reduce(
      (soFar, [sought, put]) => soFar.replace(sought, put),
      lower
    );
    if (lower[0] === word[0]) return spelt;
    return spelt.charAt(0).toLocaleUpperCase(neighbour) + spelt.slice(1);
  });
}

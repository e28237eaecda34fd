import type { Line } from '../../../engine/line';
import type { Key } from '../../../messages/keys';
import { word } from '../words';

/** These shared phrases speak of a town in some of their wordings. An owner's recording of one still serves. */
const WORDINGS: Partial<Record<Key, Key>> = {
  'say.dusk': word('say.dusk~village'),
  'say.morning': word('say.morning~village'),
  'say.tie': word('say.tie~village')
};

export function inVillageWords(line: Line): Line {
  const wording = WORDINGS[line.say];
  return wording ? { ...line, wording } : line;
}

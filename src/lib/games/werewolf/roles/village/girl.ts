import { picture } from '../../../../engine/art/emblem';
import { word } from '../../words';
import type { Definition } from '../role';

/** She peeks at the table, and not in the app. The Defender's own rule leaves her unshielded. */
export const girl: Definition = {
  side: 'village',
  emblem: picture('semi-closed-eye'),
  finePrint: word('book.role.girl')
};

import { NIGHTS } from './synthNights';
import { STINGS } from './synthStings';

export const SOUNDS = { ...NIGHTS, ...STINGS };
export type Sound = keyof typeof SOUNDS;

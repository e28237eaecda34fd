import { wordsOf } from '../../../messages/keys';
import type english from './en.json';

export const word = wordsOf<typeof english>('sport');

import { wordsOf } from '../../../messages/keys';
import type advice from './advice/en.json';
import type english from './en.json';

export const word = wordsOf<typeof english & typeof advice>('werewolf');

import { cardSecret } from '../../engine/cards';
import type { Secrets } from '../../engine/ruleSet';
import { pickedTonight, titlesOf } from '../../engine/table';
import { card } from './cards';
import type { Names } from './facts';
import { newLovers } from './night';
import { TITLES } from './roles';
import { word } from './words';

export const secrets: Secrets<Names> = {
  at({ game, step }) {
    if (step.name === 'lovers')
      return { says: word('secret.lovers'), emblem: TITLES.lover.emblem, seats: newLovers(game) };
    const [seat] = step.caller === 'officer' ? pickedTonight(game, 'investigate') : [];
    return seat ? cardSecret(seat, card(game, seat)) : null;
  },
  titles: titlesOf
};

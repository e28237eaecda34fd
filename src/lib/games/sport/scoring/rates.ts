import type { Rate } from '../../../engine/capabilities/scoring';
import { word } from '../words';

const GAIN = [0, 100] as const;
const LOSS = [-100, 0] as const;
const BY_NAMED = [word('rate.named.0'), word('rate.someNamed')];

/** The defaults are ФСМ's, of 2024. */
export const RATES = {
  win: { name: word('rate.win'), default: 1, range: GAIN },
  bestMove: {
    name: word('rate.bestMove'),
    default: [0, 0, 0.25, 0.5],
    range: GAIN,
    places: ([0, 1, 2, 3] as const).map((blacks) => word(`rate.named.${blacks}`))
  },
  awardAdds: { name: word('rate.awardAdds'), default: false },
  removal: { name: word('points.removal'), default: -0.5, range: LOSS },
  forfeit: { name: word('points.forfeit'), default: -1, range: LOSS },
  ciMax: { name: word('rate.ciMax'), default: 0.4, range: GAIN },
  ciShare: { name: word('rate.ciShare'), default: 0.4, range: GAIN },
  ciFloor: { name: word('rate.ciFloor'), default: 4, range: [0, 1000] },
  ciLost: { name: word('rate.ciLost'), default: [0, 1], range: GAIN, places: BY_NAMED },
  ciWon: { name: word('rate.ciWon'), default: [0, 0.5], range: GAIN, places: BY_NAMED }
} satisfies Record<string, Rate>;

type Widened<Value> = Value extends boolean
  ? boolean
  : Value extends number
    ? number
    : readonly number[];

export type Rates = { readonly [Id in keyof typeof RATES]: Widened<(typeof RATES)[Id]['default']> };

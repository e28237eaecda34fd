import { fairerDeck, oddsOf, type Deal, type Fairer, type Odds } from '../simulation/balance';

/** Sent twice: the odds as soon as they are known, then again with `fairer`. */
export interface Weighing {
  readonly odds: Odds;
  readonly fairer?: Fairer | null;
}

addEventListener('message', ({ data: deal }: MessageEvent<Deal>) => {
  const odds = oddsOf(deal);
  postMessage({ odds } satisfies Weighing);
  postMessage({ odds, fairer: fairerDeck(deal, odds) } satisfies Weighing);
});

import type { Context } from '../machines/parts';
import type { SpokenKey } from '../messages/keys';
import type { Card, Cause, Game, Seat } from '../rules/game';
import { votesCast } from '../rules/votes';
import type { Line } from './line';

/** A seat's card, if the table has seen it. */
export const shownCard = (game: Game, seat: Seat): Card | undefined =>
  game.shown.findLast((shown) => shown.seat === seat)?.card;

const about = (game: Game, say: SpokenKey, seat: Seat): Line => ({
  say,
  seats: [seat],
  card: shownCard(game, seat)
});

/** The deaths that can happen by day. */
const DEPARTURES: Partial<Record<Cause, SpokenKey>> = {
  vote: 'say.out.vote',
  bond: 'say.out.bond',
  blast: 'say.out.blast',
  revenge: 'say.out.revenge',
  oath: 'say.out.oath',
  left: 'say.out.left',
  foul: 'say.out.foul',
  grief: 'say.news.lover-died'
};

function departures({ game, told }: Context, except?: Cause): Line[] {
  return game.deaths.slice(told).flatMap(({ seat, cause }) => {
    const say = cause !== except && DEPARTURES[cause];
    return say ? [about(game, say, seat)] : [];
  });
}

/** The last night's news, a line a story. */
export const stories = ({ game, heard }: Context): Line[] =>
  game.news
    .slice(heard)
    .map(({ kind, seat }) =>
      seat ? about(game, `say.news.${kind}`, seat) : { say: `say.news.${kind}` }
    );

/** The morning's report: the news, and a Wolf who died with the Don. Grief has its own line of news. */
export function report(context: Context): Line[] {
  const lines = [...stories(context), ...departures(context, 'grief')];
  return lines.length > 0 ? lines : [{ say: 'say.news.quiet-night' }];
}

/** What came of the last move made by day. */
export function outcome(context: Context): Line[] {
  const { game, latest } = context;
  const lines = departures(context);
  if (lines.length > 0) return lines;
  switch (latest?.type) {
    case 'vote':
      return [{ say: votesCast(latest.tally) > 0 ? 'say.tie' : 'say.noVotes' }];
    case 'revenge':
      return [{ say: 'say.unharmed', seats: [latest.target] }];
    case 'showCard':
    case 'signal':
      return [about(game, `say.foul.${latest.type}`, latest.by)];
    default:
      return [{ say: 'say.noBlast' }];
  }
}

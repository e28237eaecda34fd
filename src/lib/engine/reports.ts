import type { Key } from '../messages/keys';
import type { Card } from './cards';
import type { Game, Names, Seat } from './game';
import { varied, type Line } from './line';
import type { Tally } from './moves';
import type { PublicView } from './ruleSet';
import type { Scene } from './step';
import { votedOut, votesCast } from './votes';

/** Gives a seat's card as it read when the table saw it, if the table has. */
export function shownCard<N extends Names>(
  game: Game<N>,
  seat: Seat,
  card: PublicView<N>['card']
): Card | undefined {
  const shown = game.shown.findLast((each) => each.seat === seat);
  if (!shown) return undefined;
  // A change of role since then is a secret.
  const roleChanges = shown.role ? [{ seat, role: shown.role }] : [];
  return card({ ...game, roleChanges }, seat, shown.titles);
}

export function noneVotedOut(tally: Tally): Line {
  if (votesCast(tally) === 0) return { say: 'say.noVotes' };
  return { say: votedOut(tally) ? 'say.noMajority' : 'say.tie' };
}

interface Wording<N extends Names> {
  readonly card: PublicView<N>['card'];
  news(kind: N['news']): Key;
  /** These deaths are announced by day, and not in the news. */
  readonly departures: Readonly<Partial<Record<N['cause'], Key>>>;
}

interface Reporter<N extends Names> {
  /** Makes a line about a player, with their card if the table has seen it. */
  about(game: Game<N>, say: Key, seat: Seat): Line;
  /** Tells last night's news. */
  stories(scene: Scene<N>): Line[];
  /** Tells who has died of the last move, or at the last dawn. */
  departures(scene: Scene<N>): Line[];
}

/** Tells of a game's deaths in its own words. */
export function reporter<N extends Names>(wording: Wording<N>): Reporter<N> {
  const about = (game: Game<N>, say: Key, seat: Seat): Line => ({
    say,
    seats: [seat],
    card: shownCard(game, seat, wording.card)
  });
  return {
    about,
    // Each story takes the next wording, so that several cards are not all announced in the same words.
    stories: ({ game, earlierNews }) =>
      game.news.slice(earlierNews).flatMap(({ kind, seat }, index) => {
        const say = wording.news(kind);
        return varied([{ ...(seat ? about(game, say, seat) : { say }), kind: 'story' }], index);
      }),
    departures: ({ game, earlierDeaths }) =>
      game.deaths.slice(earlierDeaths).flatMap(({ seat, cause }, index) => {
        const say = wording.departures[cause];
        if (!say) return [];
        const line: Line = { ...about(game, say, seat), kind: 'departure' };
        return cause === 'vote' && index > 0 ? { ...line, wording: 'say.out.vote~too' } : line;
      })
  };
}

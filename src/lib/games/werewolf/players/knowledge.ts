// What simple players know, from their own looks and from what the table has seen and heard.
import type { Knowledge } from '../../../engine/common/simplePlayers';
import type { Seat } from '../../../engine/game';
import { isAlive } from '../../../engine/table';
import { LIBRARY } from '../roles/library';
import type { Answer, Game } from '../rules/facts';
import { ableAs, cardAt, downFrom, isWolf } from '../rules/village';

const readsAsWolf = ({ wolfCards }: Game, { saw }: Answer): boolean =>
  saw === 'wolf' || wolfCards.some((role) => role === saw);

/** The Seer keeps quiet until she has found a living wolf, and from then on tells all. */
function hearSeer(game: Game, { accused, cleared, exposed }: Knowledge): void {
  const [seer] = ableAs(game, 'seer');
  if (!seer || isWolf(game, seer)) return;
  const looks = game.answers.filter(({ role }) => role === 'seer');
  const hasNews = looks.some((look) => readsAsWolf(game, look) && isAlive(game, look.seat));
  if (!hasNews && !exposed.has(seer)) return;
  exposed.add(seer);
  cleared.add(seer);
  for (const look of looks) (readsAsWolf(game, look) ? accused : cleared).add(look.seat);
}

/** A Fox who has smelt no wolf has nothing left to hide, and clears that player and their neighbours. */
function hearFox(game: Game, { cleared }: Knowledge): void {
  const look = game.answers.findLast(({ role }) => role === 'fox');
  if (look?.saw !== 'other' || look.night !== game.round) return;
  const earlier = game.deaths.filter(({ round }) => round < game.round);
  const others = downFrom({ ...game, deaths: earlier }, look.seat);
  for (const seat of [look.seat, others[0], others.at(-1)]) if (seat) cleared.add(seat);
}

export function speakUp(game: Game, known: Knowledge): void {
  hearSeer(game, known);
  hearFox(game, known);
  // A living player whose card has been shown is the Innocent or the Idiot.
  for (const { seat } of game.shown) known.cleared.add(seat);
}

/** Sisters and Brothers speak for one another, for as long as two of them live. */
export function isVouchedFor(game: Game, seat: Seat): boolean {
  const role = cardAt(game, seat);
  return !!LIBRARY[role].meets && ableAs(game, role).length > 1;
}

/** When the bear has growled, the table suspects the Tamer's neighbours. */
export function growledAt(game: Game): Seat[] {
  const [tamer] = ableAs(game, 'tamer');
  const hasGrowled = game.news.some(({ night, kind }) => night === game.round && kind === 'growl');
  const others = tamer && hasGrowled ? downFrom(game, tamer) : [];
  return [...others.slice(0, 1), ...others.slice(-1)];
}

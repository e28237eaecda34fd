import type { Draw } from './chance';
import type { Game, Names, Seat } from './game';
import type { Decide, Players } from './ruleSet';

/** Picks the first of some shuffled seats or, now and then, nobody. */
export const firstOrNobody = ([first]: readonly Seat[], draw: Draw): Seat | null =>
  !first || draw(6) === 0 ? null : first;

interface Ways<N extends Names> extends Pick<Players<N>, 'answer' | 'interrupt'> {
  /** Plays a game in the statechart's order, as a plain loop with no conduct. A test checks that the two agree. */
  playOut(game: Game<N>, decide: Decide<N>): Game<N>;
  /** Makes players for one game, who neither bluff nor read faces. */
  simple(draw: Draw): Decide<N>;
}

export function playersOf<N extends Names>({
  answer,
  interrupt,
  playOut,
  simple
}: Ways<N>): Players<N> {
  const watched =
    (decide: Decide<N>, watch?: (move: N['move']) => void): Decide<N> =>
    (game, awaited) => {
      const move = decide(game, awaited);
      watch?.(move);
      return move;
    };
  return {
    answer,
    interrupt,
    playSimply: (game, draw, watch) => playOut(game, watched(simple(draw), watch)),
    playRandomly: (game, draw, watch) =>
      playOut(
        game,
        watched((now, awaited) => answer(now, awaited, draw), watch)
      )
  };
}

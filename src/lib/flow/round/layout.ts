// What the whole table knows of a night that is passed round: whose look it is, and how far it has got.
import type { Game, Seat } from '../../engine/game';
import { living } from '../../engine/table';
import { rulesOf } from '../../machines/game/ruleSets';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { gameAt } from '../../record/position';
import { wayOf } from '../ways';

/** One private screen of the night. Every look of a round has the same ones. */
export interface RoundScreen {
  readonly round: 1 | 2;
  readonly seat: Seat;
  /** The screen's index among that player's screens, from 0. */
  readonly index: number;
  readonly asks: boolean;
  /** The screen has a question with two answers, so that a player with a real one needs no extra tap. */
  readonly hasEitherOr: boolean;
}

/** The game's chart waits at dusk while the tablet goes round. */
export const waitsAtDusk = (live: LiveGame): boolean =>
  stepIn(live).eyes === 'closing' && wayOf(live).id === 'passedRound';

function layOut(game: Game): RoundScreen[] {
  const rounds = rulesOf(game).passedRound?.rounds(game);
  if (!rounds) return [];
  const { questions, second, endsWithChoice = false } = rounds;
  const look = (seat: Seat): RoundScreen[] =>
    Array.from({ length: questions + 1 }, (_, index) => ({
      round: 1,
      seat,
      index,
      asks: index < questions,
      hasEitherOr: index === questions && endsWithChoice
    }));
  const asks = second === 'question';
  const again = (seat: Seat): RoundScreen => ({
    round: 2,
    seat,
    index: 0,
    asks,
    hasEitherOr: asks
  });
  return [...living(game).flatMap(look), ...(second ? living(game).map(again) : [])];
}

/** The screens are cached, because guards and views ask for them several times in each tap. */
const laidOut = new WeakMap<Game, readonly RoundScreen[]>();

/** Tonight's screens in order: the first round's questions and a last screen for any answer, then the second's. */
export function screensOf(game: Game): readonly RoundScreen[] {
  const screens = laidOut.get(game) ?? layOut(game);
  laidOut.set(game, screens);
  return screens;
}

export interface RoundView extends RoundScreen {
  /** How many screens have been answered tonight. */
  readonly done: number;
  readonly rounds: number;
  /** This player's place among those who look, from 1. */
  readonly place: number;
  readonly players: number;
}

export function roundAt(live: LiveGame): RoundView | null {
  if (!waitsAtDusk(live)) return null;
  const game = gameAt(live.position);
  const screens = screensOf(game);
  const done = Math.min(live.progress.replies.length, screens.length - 1);
  const [screen, alive] = [screens[done], living(game)];
  if (!screen) return null;
  const [rounds, place] = [screens.at(-1)?.round ?? 1, alive.indexOf(screen.seat) + 1];
  return { ...screen, done, rounds, place, players: alive.length };
}

export const hasRoundBegun = (live: LiveGame): boolean =>
  (live.progress.lookOpen || live.progress.replies.length > 0) && roundAt(live) !== null;

// What the whole table knows of a night that is passed round: whose look it is, and how far it has got.
import type { Rounds } from '../../engine/capabilities/passedRound';
import type { Game, Seat } from '../../engine/game';
import { living } from '../../engine/table';
import { stepOf } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { gameAt, type Position } from '../../record/position';
import { SKIPPED, type Reply } from '../../record/replies';
import { hasLeft, presentIn } from '../leavers';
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

/** The game's chart waits while the device goes round: at dusk, or wherever a called night was broken off. */
export const waitsForRound = (live: LiveGame): boolean =>
  !!stepIn(live).eyes && wayOf(live).id === 'passedRound';

export const isDusk = ({ snapshot }: Position): boolean => stepOf(snapshot).eyes === 'closing';

/** Where tonight began. */
export const duskBefore = (position: Position): Position =>
  isDusk(position) || !position.before ? position : duskBefore(position.before);

/** One screen each, with no question on it. */
const NEWS_ONLY: Rounds = { questions: 0, second: null };

function layOut(game: Game, rounds: Rounds | null | undefined): RoundScreen[] {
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
  const screens = laidOut.get(game) ?? layOut(game, rulesOf(game).passedRound?.rounds(game));
  laidOut.set(game, screens);
  return screens;
}

/** Tonight's screens go by the facts at dusk. Partners who have yet to be named need a round even on an idle night. */
export function screensTonight({ position, progress }: LiveGame): readonly RoundScreen[] {
  const game = gameAt(duskBefore(position));
  const screens = screensOf(game);
  return screens.length === 0 && progress.partnersUntold ? layOut(game, NEWS_ONLY) : screens;
}

export interface RoundView extends RoundScreen {
  /** How many screens have been answered tonight. */
  readonly done: number;
  readonly rounds: number;
  /** This player's place among those who look, from 1. */
  readonly place: number;
  readonly players: number;
}

/** A second round that asks nothing only tells players their answers, which a code for their phones can do too. */
export const isTellingOnly = ({ round, asks }: RoundScreen): boolean => round === 2 && !asks;

const hasScanned = ({ progress }: LiveGame, screen: RoundScreen): boolean =>
  isTellingOnly(screen) && !!progress.looks[screen.seat];

/** The first screen from this one on whose player has not left, nor had it by phone. It is past the last screen if there is none. */
export function nextScreenFrom(live: LiveGame, from: number): number {
  const screen = screensTonight(live)[from];
  const isSkipped = screen && (hasLeft(live, screen.seat) || hasScanned(live, screen));
  return isSkipped ? nextScreenFrom(live, from + 1) : from;
}

/**
 * Tonight's replies, with the screens of leavers skipped up to the next player's. They are stored so only once that player
 * looks, so until then a leaver who is back still gets their turn.
 */
export function repliesSoFar(live: LiveGame): readonly Reply[] {
  const { replies } = live.progress;
  const skipped = nextScreenFrom(live, replies.length) - replies.length;
  return skipped > 0 ? [...replies, ...Array<Reply>(skipped).fill(SKIPPED)] : replies;
}

export function roundAt(live: LiveGame): RoundView | null {
  if (!waitsForRound(live)) return null;
  const screens = screensTonight(live);
  const done = nextScreenFrom(live, Math.min(live.progress.replies.length, screens.length - 1));
  const screen = screens[done];
  if (!screen) return null;
  const alive = presentIn(live).filter((seat) => !hasScanned(live, { ...screen, seat }));
  const [rounds, place] = [screens.at(-1)?.round ?? 1, alive.indexOf(screen.seat) + 1];
  return { ...screen, done, rounds, place, players: alive.length };
}

export const hasRoundBegun = (live: LiveGame): boolean =>
  (live.progress.lookOpen || live.progress.replies.length > 0) && roundAt(live) !== null;

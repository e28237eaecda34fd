// What the whole table knows of a night that is passed round: whose look it is, and how far it has got.
import type { Game, Seat } from '../engine/game';
import { say, type Line } from '../engine/line';
import { living } from '../engine/table';
import { stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { gameAt } from '../record/position';

/** One private screen of the night. Every look of a round has the same ones. */
export interface Spot {
  readonly round: 1 | 2;
  readonly seat: Seat;
  /** Its place in that player's look, from 0. */
  readonly screen: number;
  readonly asks: boolean;
  /** It has a question with two answers, so that whoever has a real one takes no extra tap. */
  readonly hasEitherOr: boolean;
}

export const goesRound = ({ record, progress }: LiveGame): boolean =>
  progress.passedRound && record.moderator === 'tablet' && !!rulesOf(record).passing;

/** The game rests at dusk while the tablet goes round. */
export const restsAtDusk = (live: LiveGame, snapshot = live.position.snapshot): boolean =>
  goesRound(live) && stepOf(snapshot).eyes === 'closing';

function layOut(game: Game): Spot[] {
  const rounds = rulesOf(game).passing?.rounds(game);
  if (!rounds) return [];
  const { questions, second, endsWithChoice = false } = rounds;
  const look = (seat: Seat): Spot[] =>
    Array.from({ length: questions + 1 }, (_, screen) => ({
      round: 1,
      seat,
      screen,
      asks: screen < questions,
      hasEitherOr: screen === questions && endsWithChoice
    }));
  const asks = second === 'question';
  const again = (seat: Seat): Spot => ({ round: 2, seat, screen: 0, asks, hasEitherOr: asks });
  return [...living(game).flatMap(look), ...(second ? living(game).map(again) : [])];
}

/** Every guard and view asks whose look it is, several times in each tap. */
const laidOut = new WeakMap<Game, readonly Spot[]>();

/** Tonight's screens in order: the first round's questions and a last screen for any answer, then the second's. */
export function spotsOf(game: Game): readonly Spot[] {
  const spots = laidOut.get(game) ?? layOut(game);
  laidOut.set(game, spots);
  return spots;
}

export interface RoundView extends Spot {
  /** How many screens have been answered tonight. */
  readonly done: number;
  readonly rounds: number;
  /** This player's place among those who look, from 1. */
  readonly place: number;
  readonly players: number;
}

export function roundAt(live: LiveGame): RoundView | null {
  if (!restsAtDusk(live)) return null;
  const game = gameAt(live.position);
  const spots = spotsOf(game);
  const done = Math.min(live.progress.replies.length, spots.length - 1);
  const [spot, alive] = [spots[done], living(game)];
  if (!spot) return null;
  const [rounds, place] = [spots.at(-1)?.round ?? 1, alive.indexOf(spot.seat) + 1];
  return { ...spot, done, rounds, place, players: alive.length };
}

/** A game's script is written for closed eyes. */
export function withEyesOpen(lines: Line[], snapshot: GameSnapshot, live: LiveGame): Line[] {
  const round = snapshot === live.position.snapshot ? roundAt(live) : null;
  const isWhisper = stepOf(snapshot).prompt === 'whisper';
  const open = lines.flatMap((line, index): Line[] => {
    // A whisper that rode on the second round has not said that it is morning.
    if (line.say === 'say.newsWaits' && index === 0) return [...say('say.round.morning'), line];
    if (line.say === 'say.drum') return [];
    if (line.say === 'say.dusk') return say('say.round.dusk');
    // A whisper wakes nobody here, so the morning is left for the step after it.
    return line.say === 'say.morning' ? say(!isWhisper && 'say.round.morning') : [line];
  });
  if (!round) return open;
  const next: Line = { say: 'say.round.next', seats: [round.seat] };
  if (round.place > 1) return [next];
  return round.round === 1
    ? [...open, ...say('say.round.how'), next]
    : [...say('say.round.again'), next];
}

export const hasBegun = (live: LiveGame): boolean =>
  (live.progress.lookOpen || live.progress.replies.length > 0) && roundAt(live) !== null;

/**
 * A table can change its way by day, once the first night has shown partners to one another. It can
 * still turn to passing round at dusk, which is when it finds that the tablet has no voice.
 */
export function mayChangeWay(live: LiveGame): boolean {
  const { record, position } = live;
  const { phase, eyes } = stepOf(position.snapshot);
  const isDay = phase === 'day' && gameAt(position).round > 0;
  const isLaterDusk = eyes === 'closing' && position.moves.length > 0 && !goesRound(live);
  return (isDay || isLaterDusk) && record.moderator === 'tablet' && !!rulesOf(record).passing;
}

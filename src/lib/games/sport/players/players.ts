import { drawOne, drawPreferring, shuffled, type Draw } from '../../../engine/chance';
import type { Seat } from '../../../engine/game';
import type { Tally } from '../../../engine/moves';
import { firstOrNobody, playersOf } from '../../../engine/players';
import type { Decide } from '../../../engine/ruleSet';
import { living, livingAs, seatsOf } from '../../../engine/table';
import { randomTally } from '../../../engine/votes';
import { isBlack } from '../rules/cards';
import type { Game, Names } from '../rules/facts';
import { foulsOf } from '../rules/fouls';
import type { Move, MoveType } from '../rules/moves';
import { BEST_MOVE_SEATS, nextChecker } from '../rules/night';
import { targets } from '../rules/play';
import { playOut } from './playOut';
import { speakerOf } from '../rules/speeches';
import { ballot } from '../rules/votes';

/** Chance alone seldom ties a vote twice, so the table mostly splits it on purpose where it can. */
function randomVote(game: Game, draw: Draw): Tally {
  const { candidates, voters } = ballot(game);
  const ways = candidates.map((_, index) => index + 1).filter((n) => n > 1 && voters % n === 0);
  if (ways.length === 0 || draw(3) === 0) return randomTally(ballot(game), draw);
  const tied = shuffled(candidates, draw).slice(0, draw(3) ? ways.at(-1) : drawOne(ways, draw));
  return Object.fromEntries(tied.map((seat) => [seat, voters / tied.length]));
}

function answer(game: Game, type: MoveType, draw: Draw): Move {
  const seats = shuffled(targets(game, type), draw);
  // After a miss these players tend to nominate nobody. Otherwise no game would end in a draw.
  const isWary = game.news.at(-1)?.kind === 'mafia-missed' && draw(12) > 0;
  const target = isWary && draw(12) > 0 ? null : firstOrNobody(seats, draw);
  switch (type) {
    case 'nominate': {
      const joinsIn = game.nominees.length > 1 && living(game).length <= 4;
      return { type, by: speakerOf(game) ?? 0, target: joinsIn || draw(3) === 0 ? target : null };
    }
    case 'vote':
      return { type, tally: randomVote(game, draw) };
    case 'removeAll':
      return { type, hands: draw(living(game).length + 1) };
    case 'attack':
      return { type, target };
    case 'act':
      return { type, role: nextChecker(game) ?? '', target: firstOrNobody(seats, draw) };
    case 'bestMove':
      return { type, seats: seats.slice(0, draw(BEST_MOVE_SEATS + 1)) };
    default:
      throw new Error(`No player answers with ${type}`);
  }
}

function interrupt(game: Game, draw: Draw): Move | null {
  const [seat, luck] = [drawOne(seatsOf(game), draw), draw(400)];
  if (luck === 0) return { type: 'forfeit', by: seat };
  if (luck <= (game.stage === 'speeches' ? 2 : 10))
    return { type: 'expel', target: seat, reason: 'foul' };
  if (luck > 45) return null;
  // Players who have a foul are likelier to get another. Otherwise few would reach a third.
  const by = draw(3) ? drawPreferring(living(game), (each) => foulsOf(game, each) > 0, draw) : seat;
  return { type: 'foul', by, ...(by === speakerOf(game) && draw(3) > 0 && { speaking: true }) };
}

/** From day 2 the table puts out a black whom a living Sheriff has found, or else anyone. */
function simple(draw: Draw): Decide<Names> {
  const checkedBy = (game: Game, role: string | null, seat: Seat): boolean =>
    game.answers.some((each) => each.role === role && each.seat === seat);
  return (game, type) => {
    const seats = targets(game, type);
    switch (type) {
      case 'nominate': {
        const by = speakerOf(game) ?? 0;
        if (game.round === 1 || game.spoken.length > 0) return { type, by, target: null };
        const believed = livingAs(game, 'sheriff').length > 0;
        const isFound = (seat: Seat): boolean =>
          believed && checkedBy(game, 'sheriff', seat) && isBlack(game, seat);
        return { type, by, target: drawPreferring(seats, isFound, draw) };
      }
      case 'attack': {
        const reds = seats.filter((seat) => !isBlack(game, seat));
        const isSheriff = (seat: Seat): boolean =>
          game.answers.some((each) => each.seat === seat && each.saw === 'sheriff');
        return { type, target: drawPreferring(reds, isSheriff, draw) };
      }
      case 'act': {
        const role = nextChecker(game);
        const isUnknown = (seat: Seat): boolean =>
          living(game).includes(seat) &&
          !checkedBy(game, role, seat) &&
          !(role === 'don' && isBlack(game, seat));
        return { type, role: role ?? '', target: drawPreferring(seats, isUnknown, draw) };
      }
      default:
        return answer(game, type, draw);
    }
  };
}

export const players = playersOf<Names>({ answer, interrupt, simple, playOut });

// A move takes its whole effect at once, and an announcement changes nothing that a foul depends on.
// So a foul can be given at any step, and the game stays on that step.
import { fault, type Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import { identify, identifyFault } from '../../../engine/capabilities/realCards';
import { isAlive, isFullyDealt, living, roleOf, seatsOf } from '../../../engine/table';
import { DECK, ENTERED } from './cards';
import { forfeit, judge } from './end';
import type { Game } from './facts';
import { sanction, sanctionedBy } from './fouls';
import type { Move, MoveType, Sanction } from './moves';
import { BEST_MOVE_SEATS, check, nextChecker, shoot, victimOf } from './night';
import { endSpeech, speakerOf } from './speeches';
import { afterSpeeches, countRemoveAll, countVote } from './votes';
import { word } from '../words';

export function targets(game: Game, type: MoveType): Seat[] {
  switch (type) {
    case 'identify':
      return seatsOf(game).filter((seat) => !roleOf(game, seat));
    case 'nominate':
      return living(game).filter((seat) => !game.nominees.includes(seat));
    case 'vote':
      return [...game.candidates];
    case 'act':
      return seatsOf(game).filter((seat) => roleOf(game, seat) !== nextChecker(game));
    case 'bestMove':
    case 'expel':
      return seatsOf(game);
    default:
      return living(game);
  }
}

function sanctionFault(game: Game, move: Sanction): Fault | null {
  const seat = sanctionedBy(move);
  if (move.uncounted)
    return seat === victimOf(game) ? null : fault('notAllowed', { seat, move: move.type });
  if (!isAlive(game, seat)) return fault('dead', { seat });
  return move.type === 'foul' && move.speaking && seat !== speakerOf(game)
    ? { says: word('fault.notSpeaking'), values: { seat } }
    : null;
}

export function objection(game: Game, move: Move): Fault | null {
  if (move.type === 'identify') return identifyFault(game, move, ENTERED, DECK);
  if (!isFullyDealt(game)) return fault('notDealt');
  if (game.result) return fault('gameOver', { move: move.type });
  switch (move.type) {
    case 'nominate': {
      const speaker = speakerOf(game) ?? 0;
      const values = { seat: move.by, speaker };
      return move.by === speaker ? null : { says: word('fault.outOfTurn'), values };
    }
    case 'removeAll': {
      const voters = living(game).length;
      return move.hands > voters ? fault('votesTooMany', { votes: move.hands, voters }) : null;
    }
    case 'act': {
      const role = nextChecker(game) ?? '';
      return move.role === role ? null : { says: word('fault.otherCheck'), values: { role } };
    }
    case 'bestMove': {
      const values = { named: move.seats.length, max: BEST_MOVE_SEATS };
      return values.named > values.max ? { says: word('fault.longBestMove'), values } : null;
    }
    case 'foul':
    case 'expel':
      return sanctionFault(game, move);
    default:
      return null;
  }
}

function effectOf(game: Game, move: Exclude<Move, { type: 'identify' }>): Game {
  switch (move.type) {
    case 'nominate':
      return endSpeech(game, move.by, move.target);
    case 'vote':
      return countVote(game, move.tally);
    case 'removeAll':
      return countRemoveAll(game, move.hands);
    case 'attack':
      return shoot(game, move);
    case 'act':
      return check(game, move);
    case 'bestMove':
      return { ...game, bestMove: move.seats };
    case 'foul':
    case 'expel':
      return move.uncounted
        ? { ...game, uncounted: [...game.uncounted, move] }
        : sanction(game, move);
    case 'forfeit':
      return forfeit(game, move.by);
  }
}

export const play = (game: Game, move: Move): Game =>
  move.type === 'identify'
    ? identify(game, move, ENTERED, 'citizen')
    : judge(afterSpeeches(effectOf(game, move)));

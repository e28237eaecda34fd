// A move takes its whole effect at once, and an announcement changes nothing that a foul depends on.
// So a foul can be given at any step, and the game stays on that step.
import { fault, type Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import { identify, identifyFault } from '../../../engine/capabilities/realCards';
import { isAlive, isFullyDealt, living, roleOf, seatsOf } from '../../../engine/table';
import { DECK, ENTERED } from './cards';
import { forfeit, judge } from './end';
import type { Game } from './facts';
import { giveFoul, remove } from './fouls';
import type { Move, MoveType } from './moves';
import { BEST_MOVE_SEATS, check, nextChecker, shoot } from './night';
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
      return seatsOf(game);
    default:
      return living(game);
  }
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
      if (!isAlive(game, move.by)) return fault('dead', { seat: move.by });
      return move.speaking && move.by !== speakerOf(game)
        ? { says: word('fault.notSpeaking'), values: { seat: move.by } }
        : null;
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
      return giveFoul(game, move.by, !!move.speaking);
    case 'expel':
      return remove(game, move.target);
    case 'forfeit':
      return forfeit(game, move.by);
  }
}

export const play = (game: Game, move: Move): Game =>
  move.type === 'identify'
    ? identify(game, move, ENTERED, 'citizen')
    : judge(afterSpeeches(effectOf(game, move)));

import { expect, test } from 'vitest';
import { drawOne, seeded } from '../../../src/lib/engine/chance';
import { living } from '../../../src/lib/engine/table';
import { undoPointOf } from '../../../src/lib/record/undoPoints';
import { playMove, gameAt, skipAnnouncements, stepId } from '../../../src/lib/record/position';
import { standingAt } from '../../../src/lib/record/standing';
import { randomSetup } from '../../../scripts/simulate/random';
import { conductAt } from '../../../src/lib/flow/conduct';
import { tableView } from '../../../src/lib/views/table';
import { answer } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { fouls, night, removal, speeches, SPORT, vote } from '../../helpers/sport';
import {
  change,
  confirm,
  countHands,
  gameIn,
  goOn,
  make,
  makeAgain,
  reloaded,
  screens,
  sit,
  stepIn,
  takeBack,
  tap
} from '../liveGames';

const foul = (seat) => change('giveFoul', { seat });
const idOf = (live) => stepId(live.position.snapshot);
const at = (step, moves) => sit({ ...SPORT, moves, progress: { step } });
const SPLIT = speeches(1, { 1: 2, 2: 3, 3: 4 });

/** Where the game stands if the move is made only once every announcement is over, as the record means it. */
const madeLast = (position, move) =>
  standingAt(playMove({ ...skipAnnouncements(position), passed: [] }, move));

test('a foul or a removal at any screen is saved, can be undone, and comes to what the record means', () => {
  const reached = new Set();
  for (let seed = 0; seed < seeds(12, 200); seed++) {
    const draw = seeded(seed);
    const choose = (live) => answer(gameIn(live), stepIn(live).awaits, draw);
    for (const live of screens(sit(randomSetup('sport', 10, draw)), choose)) {
      if (gameIn(live).result || (reached.has(stepIn(live).name) && draw(12) > 0)) continue;
      reached.add(stepIn(live).name);
      const seat = drawOne(living(gameIn(live)), draw);
      const where = `seed ${seed}, ${idOf(live)}, seat ${seat}`;
      const fouled = foul(seat)(live);
      expect(idOf(fouled), where).toBe(idOf(live));

      for (const after of [fouled, make(removal(seat))(live)]) {
        const { position } = after;
        expect(standingAt(position), where).toEqual(madeLast(live.position, position.moves.at(-1)));
        expect(tableView(reloaded(after)), where).toEqual(tableView(after));
        expect(undoPointOf(takeBack(after)), where).toEqual(undoPointOf(live));
        expect(tableView(makeAgain(takeBack(after))), where).toEqual(tableView(after));
      }
    }
  }
  const steps = `dusk planning signal settling speech vote tieSpeech removeAll lastWords
    shot check answer pretend bestMove news dyingWords`;
  expect(steps.split(/\s+/).filter((name) => !reached.has(name))).toEqual([]);
});

test('a foul keeps a nomination, a half-counted vote and a half-named best move', () => {
  expect(confirm(foul(3)(tap(5)(at('speech.1', [])))).position.moves).toEqual([
    ...fouls(3),
    { type: 'nominate', by: 1, target: 5 }
  ]);
  expect(foul(3)(countHands(2, 4)(at('vote', SPLIT))).progress.hands).toEqual({ 2: 4 });
  const naming = tap(9)(tap(8)(at('bestMove.victim', [...speeches(1), ...night(1)])));
  expect(reloaded(foul(3)(naming)).progress.picks).toEqual([8, 9]);
});

test('a nomination goes with its speaker or its nominee, if either is removed', () => {
  const named = tap(5)(at('speech.1', []));
  for (const seat of [1, 5]) expect(make(removal(seat))(named).progress.picks).toBeNull();
});

test('a foul is “speaking” in the player’s own speech, and not in the last words before it', () => {
  const morning = at('dyingWords.1', [
    ...speeches(1),
    ...night(1),
    { type: 'bestMove', seats: [] }
  ]);
  expect(foul(2)(morning).position.moves.at(-1)).toEqual({ type: 'foul', by: 2 });
  expect(foul(2)(goOn(morning)).position.moves.at(-1)).toEqual({
    type: 'foul',
    by: 2,
    speaking: true
  });
});

test('a removal leaves last words to run on, but ends the tie speeches of the vote that it cancels', () => {
  const leaving = make(removal(6))(at('lastWords.2', [...SPLIT, vote({ 2: 10 })]));
  expect([idOf(leaving), gameIn(leaving).cancelledDay]).toEqual(['lastWords.2', 2]);
  const tied = make(removal(6))(at('tieSpeech.3', [...SPLIT, vote({ 2: 5, 3: 5 })]));
  expect(tableView(tied).lines.map(({ say }) => say)).toEqual([
    'sport:say.judge.stay.cancelled',
    'say.dusk'
  ]);
});

test('a removal at night does not skip the call of a role that is out', () => {
  const moves = [removal(10), ...speeches(1, {}, [10]), night(null)[0]];
  expect(idOf(make(removal(4))(at('pretend.don', moves)))).toBe('pretend.don');
});

test('a player who is out can only forfeit, and nobody gets a foul before the real cards are in', () => {
  const leaving = at('lastWords.2', [...SPLIT, vote({ 2: 10 })]);
  const offered = (seat) => conductAt(leaving.position, seat).map(({ move }) => move.type);
  expect([offered(2), offered(3)]).toEqual([['forfeit'], ['expel', 'forfeit']]);
  expect(foul(2)(leaving)).toBeNull();
  expect(gameAt(make({ type: 'forfeit', by: 2 })(leaving).position).result.side).toBe('mafia');
  expect(foul(2)(sit({ ...SPORT, roles: Array(10).fill(null), deal: 'cards' }))).toBeNull();
});

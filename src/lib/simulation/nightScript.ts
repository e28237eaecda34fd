// What a deck's nights say is found by playing it, so no game has to keep a list of its own in step with its script.
import { seeded, shuffled, type Draw } from '../engine/chance';
import { say, sentencesOf, type Line, type Sentence } from '../engine/line';
import type { Move } from '../engine/moves';
import { moderatorScript } from '../flow/script';
import { advanceToScreen } from '../flow/skipping';
import { rulesOf } from '../machines/game/ruleSets';
import { makeMove } from '../machines/table/changes/moves';
import { goOn } from '../machines/table/changes/steps';
import { resume, stepIn, type LiveGame } from '../record/liveGame';
import { gameAt } from '../record/position';
import type { SavedGame } from '../record/record';

const GAMES = 16;
/** A game is played for at most this many nights. */
const NIGHTS = 6;
const ANSWERS = 4;

/** The app says these outside any game's script, when a turn runs late or a night is paused. */
const INTERRUPTIONS = say('say.reminder', 'say.paused', 'say.closeEyes', 'say.openEyes');

/** A night that is passed round calls no roles, so it is the same for every deck. */
export const passedRoundScript = (seats: readonly number[]): Sentence[] => [
  ...say('say.round.dusk', 'say.round.how'),
  { say: 'say.round.next', seats },
  ...say('say.round.again', 'say.round.morning')
];

/** Some roles wake only on later nights, so the players pick the gentlest of a few answers to make the game last. */
function gentleAnswer(live: LiveGame, draw: Draw): Move | null {
  const { awaits } = stepIn(live);
  const game = gameAt(live.position);
  const rules = rulesOf(game);
  if (!awaits || game.round > NIGHTS) return null;
  const answers = Array.from({ length: ANSWERS }, () => {
    const move = rules.players.answer(game, awaits, draw);
    const { result, deaths } = rules.play(game, move);
    return { move, harm: result ? Infinity : deaths.length };
  });
  return answers.reduce((best, each) => (each.harm < best.harm ? each : best)).move;
}

function* nightLines(record: SavedGame, seed: number): Generator<Line> {
  const draw = seeded(seed);
  const players = shuffled(record.players, draw);
  let live: LiveGame | null = advanceToScreen(resume({ ...record, players }).live);
  while (live) {
    const { eyes } = stepIn(live);
    yield* moderatorScript(live).filter(({ kind }) => eyes || kind === 'morning');
    live = goOn(live) ?? makeMove(live, gentleAnswer(live, draw));
  }
}

/**
 * Gives what is said from "close your eyes" to "open your eyes" with this record's cards, in the order in which it is
 * first heard and with repeats. Each game deals the cards afresh.
 */
export function nightScript(record: SavedGame, games = GAMES): Sentence[] {
  const lines = Array.from({ length: games }, (_, seed) => [...nightLines(record, seed)]).flat();
  return [...lines, ...(record.moderator === 'tablet' ? INTERRUPTIONS : [])].flatMap(sentencesOf);
}

import { rulesOf } from '../../src/lib/machines/game/ruleSets';

/** A legal answer, by chance, to the move that a game waits for. */
export const answer = (game, awaited, draw) => rulesOf(game).players.answer(game, awaited, draw);

/** Now and then, a move that does not answer the step. It may well be illegal. */
export const interruption = (game, draw) => rulesOf(game).players.interrupt(game, draw);

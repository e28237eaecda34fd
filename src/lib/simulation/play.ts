import { stepOf } from '../machines/game';
import { begin, playMove, skipAnnouncements, type Position } from '../record/position';
import { NEWEST_FORMAT } from '../record/format';
import { rulesOf } from '../machines/game/ruleSets';
import type { GameRecord } from '../record/record';
import type { Draw } from '../engine/chance';
import type { Setup } from '../engine/game';
import { isRecorded } from '../engine/capabilities/realCards';

/** Plays a game at random, and yields the position after each move. It throws if the game gets stuck. */
export function* randomGame(setup: Setup, draw: Draw): Generator<Position> {
  const { players } = rulesOf(setup);
  let position = skipAnnouncements(begin(setup));
  for (;;) {
    const { game } = position.snapshot.context;
    const { awaits } = stepOf(position.snapshot);
    if (!awaits) return;
    const interruption = players.interrupt(game, draw);
    const next =
      (interruption && playMove(position, interruption)) ??
      playMove(position, players.answer(game, awaits, draw));
    if (!next)
      throw new Error(`Stuck: no ${awaits} is accepted after move ${position.moves.length}`);
    yield next;
    position = skipAnnouncements(next);
  }
}

/** A position as a record that `replay` reads, with seat numbers for names. */
export function asRecord({ setup, moves }: Position): GameRecord {
  const players = setup.roles.map((role, index) => ({ name: String(index + 1), role }));
  const { rules, options, customRoles, spare } = setup;
  return {
    format: NEWEST_FORMAT,
    rules,
    options,
    ...(customRoles && { customRoles }),
    players,
    ...(spare && { spare }),
    moves: moves.filter(isRecorded)
  };
}

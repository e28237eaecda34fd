import { recordOf, resume } from '../../../src/lib/record/liveGame';
import { decideHere } from '../../../src/lib/record/position';
import { readRow } from '../../../src/lib/record/rows';

/** The record is the truth, so a resume checks it and replays it. */
export const replay = (row) => resume(readRow(row, new Date().toISOString()).record);

/** Gives a function that puts one move after another through the game's chart, and makes each one's row. */
export function rulingOn(row) {
  let { live } = replay(row);
  return (move) => {
    live = { ...live, position: decideHere(live.position, move) };
    const record = recordOf(live, new Date().toISOString());
    return (row = { ...row, revision: row.revision + 1, record });
  };
}

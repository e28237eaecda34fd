import { resume } from '../../../src/lib/record/liveGame';
import { readRow } from '../../../src/lib/record/rows';

/** The record is the truth, so a resume checks it and replays it. */
export const replay = (row) => resume(readRow(row, new Date().toISOString()).record);

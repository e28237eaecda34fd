// The earlier fouls, nominations and warnings that a host can correct, and what a correction would do.
import type { Seat } from '../../engine/game';
import type { Phase } from '../../engine/step';
import { living } from '../../engine/table';
import { countsWarnings } from '../../flow/conduct';
import { editFor, seatsForSlip } from '../../flow/slips';
import { stepOf } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import { withEdit } from '../../record/corrections';
import type { LiveGame } from '../../record/liveGame';
import { gameAt, stepId, visitsOf } from '../../record/position';
import { tableView } from '../table';
import { pastMove, type Done, type PastMove } from '../whatWasDone';

export interface Slip {
  readonly done: Done;
  /** The player who got it. It is `null` for a speech or a turn that named nobody. */
  readonly seat: Seat | null;
  /** The move, and when it was made. A warning is only counted, so it has none. */
  readonly move?: { readonly index: number; readonly phase: Phase; readonly round: number };
}

/** The latest come first. */
export function slipsAt(live: LiveGame): Slip[] {
  const { moves: kinds, view } = rulesOf(live.record);
  const made = visitsOf(live.position).filter(({ move }) => move);
  const moves = made.flatMap(({ move, snapshot, during = snapshot }, index): Slip[] => {
    const field = move && kinds[move.type]?.correctable;
    if (!field) return [];
    const seat = move[field] ?? null;
    const seats = seat ? [seat] : [];
    const named = view.conduct(seat ?? 0).find((each) => each.move.type === move.type)?.name;
    const done: Done = kinds[move.type]?.conduct
      ? { says: 'slip.sanction', what: named ?? 'judge.foul', seats }
      : { says: seat ? 'slip.nomination' : 'slip.pass', by: move.by, seats };
    const when = { phase: stepOf(during).phase, round: during.context.game.round };
    return [{ done, seat, move: { index, ...when } }];
  });
  const warnings = Object.entries(countsWarnings(live) ? live.progress.warnings : {})
    .filter(([, count]) => count > 0)
    .map(([seat]): Slip => ({ done: { says: 'slip.warning', seats: [+seat] }, seat: +seat }));
  return [...warnings, ...moves.reverse()];
}

/** The seats that could have got it instead. */
export const otherSeatsFor = (live: LiveGame, { seat, move }: Slip): Seat[] =>
  move
    ? seatsForSlip(live, move.index)
    : living(gameAt(live.position)).filter((each) => each !== seat);

export interface Consequences {
  /** A later move that could not have been made. It may be a secret of the night. */
  readonly inTheWay: PastMove | null;
  /** These players would be out, or back in, because of the correction. */
  readonly out: readonly Seat[];
  readonly back: readonly Seat[];
  /** The step on screen would not come about. */
  readonly leavesStep: boolean;
}

export function consequencesOf(live: LiveGame, { move }: Slip, seat: Seat | null): Consequences {
  const edit = move && editFor(live, move.index, seat);
  const { position, inTheWay } = edit ? withEdit(live.position, edit) : { ...live, inTheWay: null };
  const [now, then] = [
    tableView(live).seats,
    tableView({ ...live, position: position ?? live.position }).seats
  ];
  const changed = then.filter(({ dead }, index) => dead !== now[index]?.dead);
  return {
    inTheWay: inTheWay === null ? null : pastMove(live, inTheWay),
    leavesStep: !!position && stepId(position.snapshot) !== stepId(live.position.snapshot),
    out: changed.filter(({ dead }) => dead).map(({ seat }) => seat),
    back: changed.filter(({ dead }) => !dead).map(({ seat }) => seat)
  };
}

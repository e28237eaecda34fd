// What each tap does to a sitting. `null` means that it is refused, and nothing changes.
import {
  advance,
  advanceWhile,
  begin,
  decide,
  retreat,
  seek,
  stepId,
  undo,
  type Position
} from '../record/position';
import type { Mark, Progress } from '../record/progress';
import type { Sitting } from '../record/sitting';
import { tidyName } from '../record/names';
import { shuffled, type Draw } from '../rules/deck';
import type { Seat } from '../rules/game';
import { isConduct, type Decision, type Tally } from '../rules/moves';
import { beforeDawn, mayUndo } from '../views/allowed';
import { isPassing } from '../views/pace';
import { handsLeftFor } from '../views/votes';

export type Change = (sitting: Sitting) => Sitting | null;

/** What belongs to one step, and is cleared when the game moves on. */
const CLEARED = { looks: {}, shortlist: null, hands: {} } as const;

export const note =
  (changes: Partial<Progress>) =>
  (sitting: Sitting): Sitting => ({
    ...sitting,
    progress: { ...sitting.progress, ...changes }
  });

export const pastPassingSteps = (sitting: Sitting): Sitting => ({
  ...sitting,
  position: advanceWhile(sitting.position, (snapshot) => isPassing(snapshot, sitting))
});

const moveTo = (
  sitting: Sitting,
  position: Position | null,
  changes: Partial<Progress> = {}
): Sitting | null =>
  position && pastPassingSteps(note({ ...CLEARED, ...changes })({ ...sitting, position }));

export const goOn: Change = (sitting) => moveTo(sitting, advance(sitting.position));

/** Conduct that costs nobody anything leaves the step, and a half-counted vote, as they are. */
const isHarmless = (decision: Decision, before: Position, after: Position): boolean =>
  isConduct(decision) &&
  JSON.stringify(after.snapshot.value) === JSON.stringify(before.snapshot.value);

export const make =
  (decision: Decision, redo: Decision[] = []): Change =>
  (sitting) => {
    const before = decision.type === 'signal' ? beforeDawn(sitting.position) : sitting.position;
    const after = decide(before, decision);
    if (!after) return null;
    return isHarmless(decision, before, after)
      ? note({ redo })({ ...sitting, position: after })
      : moveTo(sitting, after, { redo });
  };

export const takeBack: Change = (sitting) => {
  const { position, progress } = sitting;
  const last = position.decisions.at(-1);
  const before = mayUndo(sitting) && undo(position);
  if (!last || !before) return null;
  const redo = [...progress.redo, last];
  const sameStep = seek(before, stepId(position.snapshot));
  const { game, told } = position.snapshot.context;
  if (game.deaths.length === told && isHarmless(last, sameStep, position))
    return note({ redo })({ ...sitting, position: sameStep });
  return moveTo(sitting, before, {
    redo,
    shortlist: last.type === 'suspects' ? [...last.seats] : null
  });
};

export const makeAgain: Change = (sitting) => {
  const { redo } = sitting.progress;
  const decision = redo.at(-1);
  return decision ? make(decision, redo.slice(0, -1))(sitting) : null;
};

/** Back to the words before, for a host who went on too soon. */
export const goBack: Change = (sitting) => {
  let position = sitting.record.moderator === 'host' ? retreat(sitting.position) : null;
  while (position && isPassing(position.snapshot, sitting)) position = retreat(position);
  return moveTo(sitting, position);
};

export const dealAgain =
  (draw: Draw): Change =>
  (sitting) => {
    const { setup } = sitting.position;
    const position = begin({ ...setup, roles: shuffled(setup.roles, draw) });
    return moveTo(sitting, position, {
      redo: [],
      secondLooks: {},
      redeals: sitting.progress.redeals + 1
    });
  };

const oneMore = (counts: Tally, seat: Seat): Tally => ({
  ...counts,
  [seat]: (counts[seat] ?? 0) + 1
});

/** A seat's first look as the tablet goes round is ticked. Any other stays on its count for the whole game. */
export const countLook =
  (seat: Seat, again: boolean): Change =>
  (sitting) => {
    const { looks, secondLooks } = sitting.progress;
    return note({
      looks: again ? looks : oneMore(looks, seat),
      secondLooks: again || looks[seat] ? oneMore(secondLooks, seat) : secondLooks
    })(sitting);
  };

export const rename =
  (seat: Seat, name: string): Change =>
  (sitting) => {
    const players = sitting.record.players.map((player, index) =>
      index + 1 === seat ? { ...player, name: tidyName(name) } : player
    );
    return { ...sitting, record: { ...sitting.record, players } };
  };

export const leaveMark =
  (mark: Mark): Change =>
  (sitting) =>
    note({ marks: [...sitting.progress.marks, mark] })(sitting);

/** One way: a host has seen the cards, and can't be a player again. */
export const handOver: Change = (sitting) =>
  pastPassingSteps({ ...sitting, record: { ...sitting.record, moderator: 'host' } });

export const countHands =
  (seat: Seat, hands: number): Change =>
  (sitting) =>
    hands > handsLeftFor(sitting, seat)
      ? null
      : note({ hands: { ...sitting.progress.hands, [seat]: hands } })(sitting);

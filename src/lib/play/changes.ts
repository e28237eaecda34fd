// What each tap does to a live. `null` means that it is refused, and nothing changes.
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
import type { LiveGame } from '../record/liveGame';
import { tidyName } from '../record/names';
import { shuffled, type Draw } from '../rules/deck';
import type { Seat } from '../rules/game';
import { isConduct, type Decision, type Tally } from '../rules/moves';
import { beforeDawn, mayUndo } from '../views/allowed';
import { isPassing } from '../views/pace';
import { handsLeftFor } from '../views/votes';

export type Change = (live: LiveGame) => LiveGame | null;

/** What belongs to one step, and is cleared when the game moves on. */
const CLEARED = { looks: {}, shortlist: null, hands: {} } as const;

export const note =
  (changes: Partial<Progress>) =>
  (live: LiveGame): LiveGame => ({
    ...live,
    progress: { ...live.progress, ...changes }
  });

export const pastPassingSteps = (live: LiveGame): LiveGame => ({
  ...live,
  position: advanceWhile(live.position, (snapshot) => isPassing(snapshot, live))
});

const moveTo = (
  live: LiveGame,
  position: Position | null,
  changes: Partial<Progress> = {}
): LiveGame | null =>
  position && pastPassingSteps(note({ ...CLEARED, ...changes })({ ...live, position }));

export const goOn: Change = (live) => moveTo(live, advance(live.position));

/** Conduct that costs nobody anything leaves the step, and a half-counted vote, as they are. */
const isHarmless = (decision: Decision, before: Position, after: Position): boolean =>
  isConduct(decision) &&
  JSON.stringify(after.snapshot.value) === JSON.stringify(before.snapshot.value);

export const make =
  (decision: Decision, redo: Decision[] = []): Change =>
  (live) => {
    const before = decision.type === 'signal' ? beforeDawn(live.position) : live.position;
    const after = decide(before, decision);
    if (!after) return null;
    return isHarmless(decision, before, after)
      ? note({ redo })({ ...live, position: after })
      : moveTo(live, after, { redo });
  };

export const takeBack: Change = (live) => {
  const { position, progress } = live;
  const last = position.decisions.at(-1);
  const before = mayUndo(live) && undo(position);
  if (!last || !before) return null;
  const redo = [...progress.redo, last];
  const sameStep = seek(before, stepId(position.snapshot));
  const { game, told } = position.snapshot.context;
  if (game.deaths.length === told && isHarmless(last, sameStep, position))
    return note({ redo })({ ...live, position: sameStep });
  return moveTo(live, before, {
    redo,
    shortlist: last.type === 'suspects' ? [...last.seats] : null
  });
};

export const makeAgain: Change = (live) => {
  const { redo } = live.progress;
  const decision = redo.at(-1);
  return decision ? make(decision, redo.slice(0, -1))(live) : null;
};

/** Back to the words before, for a host who went on too soon. */
export const goBack: Change = (live) => {
  let position = live.record.moderator === 'host' ? retreat(live.position) : null;
  while (position && isPassing(position.snapshot, live)) position = retreat(position);
  return moveTo(live, position);
};

export const dealAgain =
  (draw: Draw): Change =>
  (live) => {
    const { setup } = live.position;
    const position = begin({ ...setup, roles: shuffled(setup.roles, draw) });
    return moveTo(live, position, {
      redo: [],
      secondLooks: {},
      redeals: live.progress.redeals + 1
    });
  };

const oneMore = (counts: Tally, seat: Seat): Tally => ({
  ...counts,
  [seat]: (counts[seat] ?? 0) + 1
});

/** A seat's first look as the tablet goes round is ticked. Any other stays on its count for the whole game. */
export const countLook =
  (seat: Seat, again: boolean): Change =>
  (live) => {
    const { looks, secondLooks } = live.progress;
    return note({
      looks: again ? looks : oneMore(looks, seat),
      secondLooks: again || looks[seat] ? oneMore(secondLooks, seat) : secondLooks
    })(live);
  };

export const rename =
  (seat: Seat, name: string): Change =>
  (live) => {
    const players = live.record.players.map((player, index) =>
      index + 1 === seat ? { ...player, name: tidyName(name) } : player
    );
    return { ...live, record: { ...live.record, players } };
  };

export const leaveMark =
  (mark: Mark): Change =>
  (live) =>
    note({ marks: [...live.progress.marks, mark] })(live);

/** One way: a host has seen the cards, and can't be a player again. */
export const handOver: Change = (live) =>
  pastPassingSteps({ ...live, record: { ...live.record, moderator: 'host' } });

export const countHands =
  (seat: Seat, hands: number): Change =>
  (live) =>
    hands > handsLeftFor(live, seat)
      ? null
      : note({ hands: { ...live.progress.hands, [seat]: hands } })(live);

// What each tap does to the game on the table. `null` means that it is refused, and nothing changes.
import { drawOne, shuffled, type Draw } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Move, Tally } from '../../engine/moves';
import { takesPicks } from '../../engine/step';
import { fitted, stepKey, type LiveGame } from '../../record/liveGame';
import type { Mark } from '../../record/marks';
import {
  goBackTo,
  goOnTo,
  placeAfter,
  placeBefore,
  remembering,
  withCardsSwapped
} from '../../record/places';
import {
  advance,
  advanceWhile,
  begin,
  decideHere,
  gameAt,
  stepId,
  type Position
} from '../../record/position';
import { moveOf } from '../../record/picks';
import { NOTHING_ENTERED, type Progress } from '../../record/progress';
import { MAX_MOVES } from '../../record/record';

import { beforeDawn, mayRedo, mayUndo, stepBefore } from '../../views/allowed';
import { isPassing, isWaitingForSleep, pastPassingSteps } from '../../views/pace';
import { hasBegun, mayChangeWay, restsAtDusk, roundAt } from '../../views/passing';
import { choiceAt, resumeCouldTell } from '../../views/turn';
import { countAt, handsLeftFor, shortlistAt } from '../../views/votes';
import { sceneOf, stepOf } from '../game';
import { rulesOf } from '../ruleSets';
import type { Change } from './change';
import {
  backToCount,
  correct,
  endSpeeches,
  lastWordsFirst,
  nextSpeech,
  reopensVote,
  speechBefore,
  warn
} from './dayChanges';
import { endNight, takeReply } from './replies';

const note = (live: LiveGame, changes: Partial<Progress>): LiveGame => ({
  ...live,
  progress: { ...live.progress, ...changes }
});

/** Something tapped in, which undo takes back. */
const enter = (live: LiveGame, changes: Partial<Progress>): LiveGame =>
  remembering(live, note(live, changes));

/** To another step, short of a move. Ticks and counted hands are kept for a return. */
const stepTo = (
  live: LiveGame,
  position: Position | null,
  changes: Partial<Progress> = {}
): LiveGame | null =>
  position &&
  remembering(
    live,
    pastPassingSteps(note({ ...live, position }, { picks: null, instead: false, ...changes }))
  );

function make(live: LiveGame, move: Move | null): LiveGame | null {
  const conduct = move && rulesOf(live.record).moves[move.type]?.conduct;
  const from = conduct === 'anyTime' ? beforeDawn(live.position) : live.position;
  const position = move && decideHere(from, move);
  if (!position) return null;
  // The app would write a record that it refuses to read.
  if (position.moves.length > MAX_MOVES) return live;
  // Conduct that costs nobody anything leaves the step, and a half-counted vote, as they are.
  const isHarmless = conduct && stepId(position.snapshot) === stepId(from.snapshot);
  const after = note(
    { ...live, position },
    { redo: [], ...(!isHarmless && { ...NOTHING_ENTERED, looks: {} }) }
  );
  return remembering(
    live,
    pastPassingSteps(isHarmless ? fitted(after) : after),
    from === live.position ? {} : { last: live.position.moves.at(-1) }
  );
}

function takeBack(live: LiveGame): LiveGame | null {
  const place = mayUndo(live) && placeBefore(live);
  const before = place ? goBackTo(live, place) : null;
  if (!before) return null;
  // A step that has no screen is no place to stop.
  if (!isPassing(before.position.snapshot, before)) return before;
  const earlier = takeBack(before);
  if (earlier) return earlier;
  const first = pastPassingSteps(before);
  return stepKey(first.position) === stepKey(live.position) ? null : first;
}

function makeAgain(live: LiveGame): LiveGame | null {
  const place = mayRedo(live) && placeAfter(live);
  const after = place ? goOnTo(live, place) : null;
  return after && pastPassingSteps(after);
}

function tapSeat(live: LiveGame, seat: Seat): LiveGame | null {
  const { snapshot } = live.position;
  const picked = live.progress.picks ?? [];
  const { prompt } = stepOf(snapshot);
  if (prompt === 'hands')
    return countAt(live).countable.includes(seat)
      ? enter(live, { picks: picked.includes(seat) ? null : [seat] })
      : null;
  const { targets, count } = choiceAt(snapshot);
  if (!targets.includes(seat)) return null;
  if (prompt === 'shortlist') {
    const listed = shortlistAt(live);
    return enter(live, {
      shortlist: targets.filter((each) => listed.includes(each) !== (each === seat))
    });
  }
  const picks = picked.includes(seat)
    ? picked.filter((each) => each !== seat)
    : [...picked.slice(0, count - 1), seat];
  return takesPicks(stepOf(snapshot))
    ? enter(live, { picks: picks.length > 0 ? picks : null })
    : null;
}

/** Makes the move that has been tapped in. */
function confirm(live: LiveGame): LiveGame | null {
  const { prompt, awaits: type } = stepOf(live.position.snapshot);
  if (type && prompt === 'shortlist') return make(live, { type, seats: shortlistAt(live) });
  if (type && prompt === 'hands') return make(live, { type, tally: countAt(live).tally });
  return make(live, moveOf(live.position.snapshot, live.progress));
}

/** What a turn comes to when its time runs out: the seat tapped, though not confirmed, or else nobody. */
export const lastMomentMove = ({ position: { snapshot }, progress }: LiveGame): Move | null =>
  moveOf(snapshot, progress) ?? moveOf(snapshot, { picks: [], instead: false });

/** Where nobody will not do, the turn starts again. A half-made pick is dropped, or whoever resumes would see it. */
function timeUp(live: LiveGame): LiveGame | null {
  const move = lastMomentMove(live);
  if (move) return make(live, move);
  return stepOf(live.position.snapshot).awaits ? note(live, { picks: null, timedOut: true }) : null;
}

function dealAgain(live: LiveGame, draw: Draw): LiveGame | null {
  const { setup, snapshot } = live.position;
  if (stepOf(snapshot).prompt !== 'deal') return null;
  const position = begin({ ...setup, roles: shuffled(setup.roles, draw) });
  const afresh = { past: [], ahead: [], redo: [], looks: {}, secondLooks: {} };
  return note({ ...live, position }, { ...afresh, redeals: live.progress.redeals + 1 });
}

const oneMore = (counts: Tally, seat: Seat): Tally => ({
  ...counts,
  [seat]: (counts[seat] ?? 0) + 1
});

/** A seat's first look as the tablet goes round is ticked. Any other stays on its count for the whole game. */
function countLook(live: LiveGame, seat: Seat, again: boolean): LiveGame {
  const { looks, secondLooks } = live.progress;
  return note(live, {
    looks: again ? looks : oneMore(looks, seat),
    secondLooks: again || looks[seat] ? oneMore(secondLooks, seat) : secondLooks
  });
}

const leaveMark = (live: LiveGame, mark: Mark): LiveGame =>
  note(live, { marks: [...live.progress.marks, mark] });

/** One way: a host has seen the cards, and can't be a player again. */
function handOver(live: LiveGame): LiveGame {
  const hosted = pastPassingSteps({ ...live, record: { ...live.record, moderator: 'host' } });
  const { phase, eyes } = stepOf(hosted.position.snapshot);
  return note(hosted, {
    replies: [],
    lookOpen: false,
    past: [],
    ahead: [],
    ...(phase === 'night' && eyes !== 'closing' && { takenOverAt: stepKey(hosted.position) })
  });
}

function swapCards(live: LiveGame, swap: readonly [Seat, Seat]): LiveGame | null {
  if (live.record.deal !== 'cards') return null;
  const [one, other] = swap.map((seat) => gameAt(live.position).roles[seat - 1]);
  // Two cards alike are swapped like any others, or an onlooker would learn that they are alike.
  if (one === other) return one === undefined ? null : live;
  const position = withCardsSwapped(live.position, swap);
  if (!position) return null;
  const moved = stepKey(position) !== stepKey(live.position);
  return remembering(
    live,
    pastPassingSteps(note({ ...live, position }, { redo: [], ...(moved && NOTHING_ENTERED) })),
    { swap }
  );
}

export function applyChange(live: LiveGame, change: Change, draw: Draw): LiveGame | null {
  const { record, position, progress } = live;
  const step = stepOf(position.snapshot);
  // Once anyone has looked, the round can only be finished.
  if (hasBegun(live) && /^play\.(?!reply|openLook)/.test(change.type)) return null;
  if (reopensVote(live, change)) return null;
  switch (change.type) {
    case 'play.openLook':
      return roundAt(live) && note(live, { lookOpen: true });
    case 'play.reply':
      return takeReply(live, change, change.index);
    case 'record.changeWay':
      return mayChangeWay(live) ? note(live, { passedRound: !progress.passedRound }) : null;
    case 'play.next':
      if (restsAtDusk(live)) return roundAt(live) ? null : endNight(live);
      return nextSpeech(live) ?? stepTo(live, advance(position));
    case 'play.asleep':
      return isWaitingForSleep(live) ? note(live, { asleepAgain: true }) : null;
    case 'play.endSpeeches':
      return endSpeeches(live);
    case 'play.warn':
      return warn(live, change.seat, change.count);
    case 'play.correct':
      return correct(live, change.move);
    case 'play.skip':
      return step.prompt === 'speech' && step.skip
        ? stepTo(
            live,
            advanceWhile(position, () => true)
          )
        : null;
    case 'play.back':
      return (
        backToCount(live) ??
        speechBefore(live) ??
        stepTo(live, stepBefore(live), { shortlist: null })
      );
    case 'play.undo':
      return takeBack(live);
    case 'play.redo':
      return makeAgain(live);
    case 'play.tap':
      return tapSeat(live, change.seat);
    case 'play.keepPicks':
      return (progress.picks?.length ?? 0) > change.count
        ? enter(live, { picks: change.count ? progress.picks?.slice(0, change.count) : null })
        : null;
    case 'play.nobody':
      return step.prompt === 'pick' && choiceAt(position.snapshot).mayPickNobody
        ? enter(live, { picks: [], instead: !!step.also && progress.instead })
        : null;
    case 'play.instead':
      return choiceAt(position.snapshot).instead
        ? enter(live, {
            picks: progress.picks?.length ? progress.picks : null,
            instead: !progress.instead
          })
        : null;
    case 'play.hands':
      return step.prompt === 'hands' &&
        countAt(live).countable.includes(change.seat) &&
        change.hands <= handsLeftFor(live, change.seat)
        ? enter(live, { picks: null, hands: { ...progress.hands, [change.seat]: change.hands } })
        : null;
    case 'play.recount':
      return Object.keys(progress.hands).length > 0 ? enter(live, { hands: {} }) : null;
    case 'play.confirm':
      return lastWordsFirst(live) ?? confirm(live);
    case 'play.move':
      return make(live, change.move);
    case 'play.foul':
      return make(
        live,
        rulesOf(record).judging?.foul(sceneOf(position.snapshot), change.seat) ?? null
      );
    case 'play.timeUp':
      return timeUp(live);
    case 'play.drawLots':
      return make(
        live,
        moveOf(position.snapshot, {
          picks: [drawOne(choiceAt(position.snapshot).targets, draw)],
          instead: false
        })
      );
    case 'play.dealAgain':
      return dealAgain(live, draw);
    case 'play.look':
      return countLook(live, change.seat, change.again);
    case 'play.swapCards':
      return swapCards(live, change.seats);
    case 'record.resume': {
      const habits = change.habits ?? progress.habits;
      const resumed = pastPassingSteps(note(live, { habits, timedOut: false }));
      return resumeCouldTell(live) ? leaveMark(resumed, 'turn') : resumed;
    }
    case 'record.mark':
      return leaveMark(live, change.mark);
    case 'record.handOver':
      return record.moderator === 'tablet' ? handOver(live) : null;
    case 'record.player': {
      const players = record.players.map((each, index) =>
        index + 1 === change.seat ? { ...each, ...change.player.open() } : each
      );
      return { ...live, record: { ...record, players } };
    }
  }
}

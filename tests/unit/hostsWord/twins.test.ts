// Twin games differ only in a role that the host has changed. The table must not be able to tell them apart.
import { expect, test } from 'vitest';
import { overrule } from '../../../src/lib/engine/capabilities/overruling';
import { cueFor } from '../../../src/lib/flow/cue';
import { noticeOfMove, noticeOfUndo } from '../../../src/lib/machines/table/notice';
import { calendarAt } from '../../../src/lib/views/hosting/host';
import { tableLog } from '../../../src/lib/views/log';
import { seatMenuView } from '../../../src/lib/views/hosting/seatMenu';
import { tableView } from '../../../src/lib/views/table';
import { change, gameIn, goOn, make, screens, sit, stepIn, takeBack } from '../liveGames';

const ROLES = ['mafia', 'doctor', 'officer', 'escort', ...Array(5).fill('citizen')];

/** Nobody is picked and nobody gets a vote, so no card is shown. */
function idle(live) {
  const { awaits, caller } = stepIn(live);
  if (gameIn(live).round === 3 && awaits === 'vote') return null;
  return awaits === 'vote'
    ? { type: awaits, tally: {} }
    : { type: awaits, role: caller, target: null };
}

function perceived(live) {
  const view = tableView(live);
  return JSON.stringify([
    view,
    tableLog(live),
    calendarAt(live.position.snapshot),
    cueFor(live, { hostVoice: true, readNews: true, turnSeconds: 25 }).lines,
    view.seats.map(({ seat }) => seatMenuView(live, seat, false))
  ]);
}

/** The steps of one night turn look alike, so they count as one scene. */
const scenesFrom = (live) =>
  [...screens(live, idle)].map(perceived).filter((each, at, all) => each !== all[at - 1]);

function dayOne(...moves) {
  const start = sit({ rules: 'classic', roles: ROLES });
  const day = [...screens(start, idle)].find((live) => stepIn(live).name === 'discussion');
  return moves.reduce((live, move) => {
    const after = make(move)(live);
    return stepIn(after).name === 'outcome' ? goOn(after) : after;
  }, day);
}

const CHANGES = [1, 2, 3, 4, 5]
  .flatMap((seat) => [...new Set(ROLES)].map((role) => overrule(seat, 'role', role)))
  // The game is over once its only Mafia has another role.
  .filter(({ target, role }) => target > 1 || role === 'mafia');

test('whoever gets whichever role, the next days and nights look and sound as if nobody had', () => {
  const day = dayOne();
  const unchanged = scenesFrom(day);
  expect(unchanged.length).toBeGreaterThan(15);
  for (const move of CHANGES) {
    const after = make(move)(day);
    expect(scenesFrom(after), JSON.stringify(move)).toEqual(unchanged);
    expect(noticeOfMove(day, after)).toBeNull();
    expect(noticeOfUndo(after, takeBack(after)).done.of).toEqual({ says: 'did.overrule' });
  }
});

test('a change of role that waits for the morning shows nowhere, before or after it is made', () => {
  const night = [...screens(dayOne(), idle)].find((live) => stepIn(live).name === 'choose');
  const mornings = (from) => {
    const seen = [];
    let live = from;
    while (stepIn(live).name !== 'vote') {
      live =
        stepIn(live).phase === 'night'
          ? (goOn(live) ?? make(idle(live))(live))
          : change('next')(live);
      seen.push(perceived(live));
    }
    return { seen, changes: gameIn(live).roleChanges };
  };
  const { seen } = mornings(night);
  expect(mornings(change('moveOrWait', { move: overrule(5, 'role', 'mafia') })(night))).toEqual({
    seen,
    changes: [{ seat: 5, role: 'mafia' }]
  });
});

test('a card that was seen reads as it did, and its role is still called, when its holder is back with another', () => {
  const back = [overrule(2, 'out'), overrule(2, 'back')];
  const changed = dayOne(...back, overrule(2, 'role', 'mafia'));
  const [next, same] = [changed, dayOne(...back)].map((live) => scenesFrom(goOn(live)));
  expect(next).toEqual(same);
  expect(tableView(changed).seats[1].card.role.id).toBe('doctor');
  expect(tableView(make(overrule(2, 'out'))(changed)).seats[1].card.role.id).toBe('mafia');
});

import { conductAt } from '../../src/lib/flow/conduct';
import { cueFor } from '../../src/lib/flow/cue';
import { screensOf } from '../../src/lib/flow/round/layout';
import { mayUndo } from '../../src/lib/flow/undo';
import { declarationsAt } from '../../src/lib/views/hosting/declare';
import { calendarAt } from '../../src/lib/views/hosting/host';
import { stingsFor } from '../../src/lib/views/stings';
import { causeAt, tableView } from '../../src/lib/views/table';
import { gameIn, stepIn } from '../unit/liveGames';

/** All that anyone at the table can see or hear, and every control that they are offered. */
export function perceived(live) {
  const view = tableView(live);
  const menus = view.seats.map(({ seat }) => conductAt(live.position, seat));
  const cue = cueFor(live, { hostVoice: false, readNews: true, turnSeconds: 25 });
  return JSON.stringify({
    view,
    stings: stingsFor(view, cue.lines),
    menus,
    causes: view.seats.map(({ seat }) => causeAt(gameIn(live), seat)),
    declarations: declarationsAt(live),
    cue,
    // A night that is passed round has these screens, and nothing else of it shows.
    screens: stepIn(live).eyes === 'closing' && screensOf(gameIn(live)),
    undo: mayUndo(live),
    calendar: calendarAt(live.position.snapshot)
  });
}

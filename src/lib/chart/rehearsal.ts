import { createActor } from 'xstate';
import { seeded } from '../engine/chance';
import type { Setup } from '../engine/game';
import { rulesOf } from '../machines/game/ruleSets';
import { sessionMachine } from '../machines/session';
import { Hidden } from '../machines/shared/hidden';
import { begin } from '../record/position';
import { asSaved } from '../record/record';
import { asRecord } from '../simulation/play';
import { standIn, type Clock } from '../simulation/standIn';
import { nextTaps } from '../simulation/taps';
import { watchCharts, type ChartStates } from './tableCharts';

/** The time between simulated taps, in milliseconds. */
const TAP_EVERY = 2500;

/** Runs a real session on a stand-in device, with the tablet moderating if it may. Returns a function that stops it. */
export function rehearse(
  setup: Setup,
  clock: Clock,
  tell: (chartStates: ChartStates) => void
): () => void {
  const device = standIn(clock, 0);
  const session = createActor(sessionMachine, { input: device, clock }).start();
  const stopWatching = watchCharts(session, tell);
  const record = asSaved(
    { ...asRecord(begin(setup)), moderator: rulesOf(setup).needsHost ? 'host' : 'tablet' },
    'rehearsal',
    device.timestamp()
  );
  session.send({
    type: 'open',
    id: record.id,
    how: 'open',
    tapped: true,
    dealt: new Hidden(record)
  });

  const draw = seeded(0);
  let timer = clock.setTimeout(function tap() {
    const { table } = session.getSnapshot().children;
    for (const event of table ? nextTaps(table.getSnapshot(), draw) : []) table?.send(event);
    timer = clock.setTimeout(tap, TAP_EVERY);
  }, TAP_EVERY);

  return () => {
    clock.clearTimeout(timer);
    stopWatching();
    session.stop();
  };
}

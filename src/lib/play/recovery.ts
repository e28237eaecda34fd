// Once Safari has lost its databases, only a reload brings them back, and an installed app has no
// button for that. So the app reloads itself, at a moment when nobody loses anything by it.
import type { SessionSnapshot } from '../machines/session';
import { wait } from '../platform/time';
import { windowStorage } from '../platform/webStorage';
import { connection } from '../storage/connection.svelte';
import { unsaved } from '../storage/unsaved.svelte';
import { tableView } from '../views/table';
import { voice } from '../voice/voice.svelte';
import { session, tableActor } from './session';

const RELOADED = 'reloadedForStorage';
/** How long the screen must have been left alone, in milliseconds. */
const [OUTSIDE_PLAY, DURING_PLAY] = [1000, 4000];
const CHECK_EVERY = 250;
/** The steps at which the whole table talks or votes, with open eyes. */
const OPEN_PROMPTS = ['speech', 'nominate', 'shortlist', 'hands', 'soloSpeech', 'poll'];

/** Whether a reload, which pauses any game, would cut nothing short. */
export function mayInterrupt(session: SessionSnapshot, isOnScreen: boolean): boolean {
  const table = session.children.table?.getSnapshot();
  if (session.hasTag('opening') || table?.hasTag('saving')) return false;
  if (!table || !isOnScreen) return true;
  // The voice clips are in the databases too, so this night can go on only after a reload.
  if (table.hasTag('noVoice')) return true;
  const { phase, prompt } = tableView(table.context.shown.value);
  if (phase === 'night') return false;
  if (table.hasTag('covered')) return true;
  const busyWith = ['stepSecret', 'showingCard', 'timerWaiting', 'timerRunning'] as const;
  return (
    OPEN_PROMPTS.includes(prompt) &&
    table.hasTag('seats') &&
    !busyWith.some((tag) => table.hasTag(tag))
  );
}

/** An open dialog or a field in use may hold typing that is kept nowhere else. */
const isBusy = (): boolean =>
  voice.busy ||
  !!document.querySelector('dialog[open], textarea:focus, input:not([type]):focus') ||
  document.hidden;

/** Without the service worker or the network, a reload would end on the browser's error page. */
const wouldLoad = (): Promise<boolean> =>
  fetch(location.href, { cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false
  );

/** `lastUse` returns when this page was last touched or left, if ever. The signal cancels the reload. */
export async function reloadWhenSafe(
  lastUse: () => number | undefined,
  signal: AbortSignal
): Promise<void> {
  const lostAt = performance.now();
  // To avoid an endless loop, a second reload needs proof that the first helped, and that somebody used the page since.
  const isWorthIt = (): boolean =>
    !windowStorage.get(RELOADED) || (connection.workedEarlier && lastUse() !== undefined);
  function isSafe(): boolean {
    const snapshot = session.getSnapshot();
    const isOnScreen = !!document.querySelector('[data-scene]');
    const quietFor = performance.now() - Math.max(lostAt, lastUse() ?? 0);
    return (
      quietFor >=
        (isOnScreen && tableActor()?.getSnapshot().hasTag('playing')
          ? DURING_PLAY
          : OUTSIDE_PLAY) &&
      !unsaved.isOnlyInMemory &&
      !isBusy() &&
      mayInterrupt(snapshot, isOnScreen)
    );
  }
  for (; !signal.aborted; await wait(CHECK_EVERY, signal)) {
    if (!isWorthIt() || !isSafe()) continue;
    if (!(await wouldLoad())) await wait(DURING_PLAY, signal);
    else if (!signal.aborted && isSafe() && windowStorage.trySet(RELOADED, true))
      return location.reload();
  }
}

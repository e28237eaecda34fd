import { fromStore } from 'svelte/store';
import { tableView } from '../views/table';
import { secondsLeft } from './clock.svelte';
import { select, tableSnapshots } from './session';
import { HELLO, NO_GAME, townChannel, type TownUpdate } from './townChannel';

let started = false;

/** From now on, this window tells any town screen what the table may know, whichever page it is on. */
export function keepTownPosted(): void {
  if (started) return;
  started = true;
  const channel = townChannel();
  const onTable = fromStore(tableSnapshots);
  const isSuperseded = select((snapshot) => snapshot.matches('superseded'));
  let sent = '';

  $effect.root(() => {
    const seconds = secondsLeft(() => onTable.current?.context.timer ?? null);

    const game = $derived(onTable.current?.context.shown.value);

    /** This is `null` once another window has taken the game over, because that window sends the bulletins then. */
    const update: TownUpdate | null = $derived.by(() => {
      if (!game) return isSuperseded.current ? null : NO_GAME;
      const table = tableView(game);
      return { table, seconds: table.phase === 'day' ? seconds.current : null };
    });

    function repeat(): void {
      if (update?.table) channel.postMessage(JSON.parse(JSON.stringify(update)));
    }

    // When another window reports that it has no game, this one sends its own again.
    channel.onmessage = ({ data }: MessageEvent<TownUpdate | typeof HELLO>) => {
      if (data === HELLO || !data.table) repeat();
    };
    addEventListener('pagehide', () => update?.table && channel.postMessage(NO_GAME));
    addEventListener('pageshow', ({ persisted }) => persisted && repeat());

    // A repeat is never sent: the moment of its arrival would tell of a choice made in the night.
    $effect(() => {
      const text = JSON.stringify(update);
      if (update && text !== sent) channel.postMessage(JSON.parse(text));
      sent = text;
    });
  });
}

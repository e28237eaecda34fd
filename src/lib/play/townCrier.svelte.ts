import { session } from './session.svelte';
import { HELLO, NO_GAME, townChannel, type Bulletin } from './townChannel';

let started = false;

/** `null` once another window has taken the game over: that one speaks for it now. */
function bulletin(): Bulletin | null {
  const { game } = session;
  if (!game) return NO_GAME;
  if (game.saver.superseded) return null;
  return { table: game.table, seconds: game.table.phase === 'day' ? game.countdown.seconds : null };
}

/** From now on, this window tells any town screen what the table may know, whichever page it is on. */
export function keepTownPosted(): void {
  if (started) return;
  started = true;
  const channel = townChannel();
  let sent = '';

  channel.onmessage = ({ data }) => {
    const now = data === HELLO && bulletin();
    if (now && now.table) channel.postMessage(JSON.parse(JSON.stringify(now)));
  };

  $effect.root(() => {
    // A repeat is never sent: the moment of its imported would tell of a choice made in the night.
    $effect(() => {
      const now = bulletin();
      const text = JSON.stringify(now);
      if (now && text !== sent) channel.postMessage(JSON.parse(text));
      sent = text;
    });
  });
}

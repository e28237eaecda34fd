import type { Glimpses } from '../chart/tableCharts';
import { idOnTable, session } from './session';

/** A chart page asks again this often, in milliseconds, so that a window which reloads hears of it. */
const ASK_EVERY = 2000;

type Message = { readonly watch: string } | { readonly game: string; readonly glimpses: Glimpses };

const chartChannel = (): BroadcastChannel => new BroadcastChannel('mafia-moderator.charts');

/** Hears which states of the session, moderator and saver are lit. Call it only from behind the gate. */
export function watchTable(game: string, hear: (glimpses: Glimpses) => void): () => void {
  const channel = chartChannel();
  let heard = true;
  function ask(): void {
    // The window that had the game has gone.
    if (!heard) hear({});
    heard = false;
    channel.postMessage({ watch: game } satisfies Message);
  }
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (!('game' in data) || data.game !== game) return;
    heard = true;
    hear(data.glimpses);
  };
  const asking = setInterval(ask, ASK_EVERY);
  ask();
  return () => (clearInterval(asking), channel.close());
}

let answering = false;

/** From now on, this window answers a chart page that watches its game. Until one does, it costs nothing. */
export function answerWatchers(): void {
  if (answering) return;
  answering = true;
  const channel = chartChannel();
  let watched: { game: string; latest: Glimpses; stop(): void } | undefined;

  function post(): void {
    if (watched && watched.game === idOnTable())
      channel.postMessage({ game: watched.game, glimpses: watched.latest } satisfies Message);
  }

  channel.onmessage = async ({ data }: MessageEvent<Message>) => {
    if (!('watch' in data) || data.watch !== idOnTable()) return;
    const { glimpse } = await import('../chart/tableCharts');
    if (watched?.game === data.watch) return post();
    watched?.stop();
    const now = (watched = { game: data.watch, latest: {}, stop: () => {} });
    now.stop = glimpse(session, (glimpses) => ((now.latest = glimpses), post()));
  };
}

import type { ChartStates } from '../chart/tableCharts';
import type { GameEvent } from '../machines/game/common';
import { historyOf } from '../record/position';
import { gameOnTable, idOnTable, session } from './session';

/** A chart page asks again this often, in milliseconds, so that a window which reloads hears of it. */
const ASK_EVERY = 2000;

/** What the window that has a game tells a chart page. */
export interface Report {
  readonly chartStates: ChartStates;
  /** The events that the table has run through the game's chart, from the deal on. */
  readonly events: readonly GameEvent[];
}

type Message = { readonly watch: string } | ({ readonly game: string } & Report);

const chartChannel = (): BroadcastChannel => new BroadcastChannel('mafia-moderator.charts');

/** Listens to reports on a game, or `null` while no window has it. They hold secrets, so call `passGate` first. */
export function watchTable(game: string, hear: (report: Report | null) => void): () => void {
  const channel = chartChannel();
  let wasAnswered = true;
  function ask(): void {
    // The window that had the game has gone.
    if (!wasAnswered) hear(null);
    wasAnswered = false;
    channel.postMessage({ watch: game } satisfies Message);
  }
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (!('game' in data) || data.game !== game) return;
    wasAnswered = true;
    hear(data);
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
  let watched: { game: string; latest: ChartStates; stop(): void } | undefined;

  function post(): void {
    const live = gameOnTable();
    if (!live || watched?.game !== live.record.id) return;
    const events = historyOf(live.position).map(({ event }) => event);
    channel.postMessage({
      game: watched.game,
      chartStates: watched.latest,
      events
    } satisfies Message);
  }

  channel.onmessage = async ({ data }: MessageEvent<Message>) => {
    if (!('watch' in data) || data.watch !== idOnTable()) return;
    const { watchCharts } = await import('../chart/tableCharts');
    if (watched?.game === data.watch) return post();
    watched?.stop();
    const now = (watched = { game: data.watch, latest: {}, stop: () => {} });
    now.stop = watchCharts(session, (chartStates) => ((now.latest = chartStates), post()));
  };
}

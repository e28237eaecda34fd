import { shuffled } from '../engine/chance';
import { cardsOf } from '../engine/deck';
import { fairDraw } from '../platform/chance';
import { timestamp } from '../platform/time';
import { requestResume } from '../play/resumeRequest';
import { openDealtGame } from '../play/session';
import { NEWEST_FORMAT } from '../record/format';
import { asSaved, type Dealer, type SavedGame } from '../record/record';
import { loadGame } from '../storage/games';
import { seatedFor, type Scoreboard } from '../tournament/scoreboard';
import type { Plan } from '../tournament/seating';
import type { SeatingRequest } from '../tournament/seating/request';
import type { Fixture } from '../tournament/tournament';

/** Works a seating plan out off the main thread. It never settles once the signal is aborted. */
export function drawPlan(request: SeatingRequest, signal: AbortSignal): Promise<Plan> {
  return new Promise<Plan>((resolve, reject) => {
    const worker = new Worker(new URL('./seating.worker.ts', import.meta.url), { type: 'module' });
    signal.addEventListener('abort', () => worker.terminate());
    worker.onerror = (error) => (worker.terminate(), reject(error));
    worker.onmessage = ({ data }: MessageEvent<Plan>) => (worker.terminate(), resolve(data));
    worker.postMessage({ request, seed: fairDraw(2 ** 31) });
  });
}

/** A fixture's game before its first move. With real cards, nobody has a role yet. */
export function recordFor(board: Scoreboard, fixture: Fixture, deal: Dealer): SavedGame {
  const { rules, tournament } = board;
  const players = seatedFor(board, fixture);
  const cards = deal === 'cards' ? [] : shuffled(cardsOf(rules.deckFor(players.length)), fairDraw);
  const record = {
    format: NEWEST_FORMAT,
    rules: rules.id,
    options: tournament.options,
    players: players.map((player, index) => ({ ...player, role: cards[index] ?? null })),
    moves: [],
    deal,
    tournamentId: tournament.id
  };
  return asSaved(record, fixture.id, timestamp());
}

/** Puts a fixture's game on the table. Call this inside the tap, then go to /play/. */
export async function startFixture(
  board: Scoreboard,
  fixture: Fixture,
  deal: Dealer
): Promise<void> {
  requestResume(fixture.id);
  void navigator.storage?.persist?.().catch(() => {});
  // Another window may have started it since the plan was read, and then that game is resumed.
  if (!(await loadGame(fixture.id))) await openDealtGame(recordFor(board, fixture, deal));
}

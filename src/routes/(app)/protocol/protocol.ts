import { rosterOrEmpty } from '$lib/club/roster';
import { todaysNames } from '$lib/club/spelling';
import { allTournaments, statusOf, loadScoreboard } from '$lib/club/tournaments';
import type { Points } from '$lib/engine/capabilities/scoring';
import type { Finished } from '$lib/tournament/played';
import type { Named } from '$lib/club/people/recognition';
import type { SavedGame } from '$lib/record/record';
import { recordFor } from '$lib/setup/fixtures';
import { loadGame } from '$lib/storage/games';
import { seatedFor, type GameStatus, type Scoreboard } from '$lib/tournament/scoreboard';
import {
  defaultRates,
  SCORED,
  slotOf,
  type ScoredRules,
  type Slot
} from '$lib/tournament/tournament';

export interface Result {
  readonly record: SavedGame;
  readonly finished: Finished;
  readonly points: readonly Points[];
}

/** A game that is played for points, in a tournament or by itself. */
export interface Protocol {
  readonly id: string;
  readonly rules: ScoredRules;
  readonly place?: { readonly board: Scoreboard; readonly slot: Slot };
  readonly state: GameStatus['state'] | 'planned';
  readonly players: readonly Named[];
  readonly result?: Result;
  /** The empty record that a paper result is written into, if the game was never started on a device. */
  readonly blank?: SavedGame;
}

function inTournament(id: string, board: Scoreboard, slot: Slot): Protocol {
  const game = board.games.get(id);
  return {
    id,
    rules: board.rules,
    place: { board, slot },
    state: game?.state ?? 'planned',
    players: seatedFor(board, slot.fixture),
    blank: recordFor(board, slot.fixture, 'cards'),
    result: game?.state === 'finished' ? { ...game, points: board.points.get(id) ?? [] } : undefined
  };
}

async function byItself(id: string): Promise<Protocol | undefined> {
  const loaded = await loadGame(id);
  if (!loaded || 'fault' in loaded) return undefined;
  const rules = SCORED.find((each) => each.id === loaded.record.rules);
  if (!rules) return undefined;
  const game = statusOf(loaded, rules.id);
  const names = todaysNames(loaded.record.players, await rosterOrEmpty());
  const players = loaded.record.players.map(({ personId }, at) => ({
    personId,
    name: names[at] ?? ''
  }));
  if (game.state !== 'finished') return { id, rules, state: game.state, players };
  const [scored = []] = rules.scoring.score(
    [{ ...game.finished, people: names }],
    defaultRates(rules.scoring)
  );
  // This game is in no stage, so it earns no stage points.
  const points = scored.map((each) => ({ ...each, stagePoints: {} }));
  return { id, rules, state: game.state, players, result: { ...game, points } };
}

/** Rejects if the store can't be read. */
export async function loadProtocol(id: string): Promise<Protocol | undefined> {
  for (const tournament of (await allTournaments()).tournaments) {
    const slot = slotOf(tournament, id);
    if (slot) return inTournament(id, await loadScoreboard(tournament), slot);
  }
  return byItself(id);
}

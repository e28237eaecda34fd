import { fromPromise } from 'xstate';
import type { Fault } from '../../engine/faults';
import { resume, type LiveGame } from '../../record/liveGame';
import { gameAt } from '../../record/position';
import type { SavedGame } from '../../record/record';
import type { Device } from '../shared/device';
import { Hidden } from '../shared/hidden';

/** Why a stored game is not on the table. */
export type Obstacle =
  | { readonly kind: 'missing' }
  | { readonly kind: 'unreadable' }
  | { readonly kind: 'elsewhere' }
  | { readonly kind: 'broken'; readonly fault: Fault }
  | { readonly kind: 'damaged'; readonly goodMoves: number };

export interface Request {
  readonly id: string;
  /** `takeOver` takes it from another window. `salvage` goes on from its last good move. */
  readonly how: 'open' | 'takeOver' | 'salvage';
  /** A tap asked for the game, so it starts at once. After a reload or a typed address it starts paused. */
  readonly tapped: boolean;
  /** A game that has just been dealt, and is not in the store yet. */
  readonly dealt?: Hidden<SavedGame>;
}

export type Found =
  { readonly live: Hidden<LiveGame>; readonly revision: number } | { readonly obstacle: Obstacle };

/**
 * The game goes on under a new id, so that the damaged save stays as it is. A tournament's game has its place in the
 * plan by its id, so it keeps that, and carries the damaged save inside.
 */
function salvaged(
  device: Device,
  { record, revision }: { record: SavedGame; revision: number }
): Found {
  const copy = record.tournamentId ? { asDamaged: record } : { id: device.newId() };
  return {
    live: new Hidden(resume({ ...record, ...copy, status: 'playing' }).live),
    revision: record.tournamentId ? revision : 0
  };
}

/** Reads and replays a game. It writes nothing, and takes no lock. */
async function find(device: Device, { id, how, dealt }: Request): Promise<Found> {
  if (dealt) return { live: new Hidden(resume(dealt.value).live), revision: 0 };
  const [isElsewhere, loaded] = await Promise.all([
    how === 'open' && device.windows.isHeld(id),
    device.store.load(id)
  ]);
  if (isElsewhere) return { obstacle: { kind: 'elsewhere' } };
  if (!loaded) return { obstacle: { kind: 'missing' } };
  if ('fault' in loaded) return { obstacle: { kind: 'broken', fault: loaded.fault } };
  if (how === 'salvage') return salvaged(device, loaded);

  const { live, refused } = resume(loaded.record);
  if (refused) return { obstacle: { kind: 'damaged', goodMoves: refused.index } };
  // This finished game has lost its last moves, and saving it would erase its outcome too.
  const { status, moves } = loaded.record;
  if (status === 'finished' && !gameAt(live.position).result)
    return { obstacle: { kind: 'damaged', goodMoves: moves.length } };
  return { live: new Hidden(live), revision: loaded.revision };
}

export const findGame = fromPromise<Found, { device: Device; request: Request }>(({ input }) =>
  find(input.device, input.request).catch((): Found => ({ obstacle: { kind: 'unreadable' } }))
);

import { randomId } from '../platform/chance';
import { isHeld } from '../platform/locks';
import { offline } from '../platform/offline.svelte';
import { windowStorage } from '../platform/webStorage';
import type { SavedGame } from '../record/record';
import { resume, type LiveGame } from '../record/liveGame';
import type { Fault } from '../rules/faults';
import { RunningGame } from './game.svelte';
import { loadGame, retire } from '../storage/games';
import { unsaved } from '../storage/unsaved.svelte';
import { voice } from '../voice/voice.svelte';

/** Why a stored game is not on the table. */
export type Obstacle =
  | { readonly kind: 'missing' }
  | { readonly kind: 'unreadable' }
  | { readonly kind: 'elsewhere' }
  | { readonly kind: 'broken'; readonly fault: Fault }
  | { readonly kind: 'damaged'; readonly goodMoves: number };

/** This window's game. It lives outside the screens, so no navigation can end it. */
class Session {
  game: RunningGame | null = $state.raw(null);

  /** Whether this game is on the table here, and no other window has taken it. */
  holds(id: string): boolean {
    return this.game?.id === id && !this.game.saver.superseded;
  }

  /** Puts a game on the table, behind its cover. The first save claims it for this window. */
  async seat(live: LiveGame, revision = 0): Promise<RunningGame> {
    await this.clear();
    const game = new RunningGame(live, revision);
    await game.change((same) => same);
    offline.inUse = true;
    windowStorage.set('game', game.id);
    voice.names = () => game.table.seats.map(({ name }) => name);
    return (this.game = game);
  }

  /** Opens a stored game, or says what is in the way. `takeOver` takes it from another window. */
  async open(id: string, { takeOver = false } = {}): Promise<Obstacle | null> {
    if (this.holds(id)) return null;
    if (!takeOver && (await isHeld(id))) return { kind: 'elsewhere' };
    const loaded = await loadGame(id).catch(() => undefined);
    if (!loaded) return { kind: loaded === null ? 'missing' : 'unreadable' };
    if ('fault' in loaded) return { kind: 'broken', fault: loaded.fault };
    const { live, refused } = resume(loaded.record);
    if (refused) return { kind: 'damaged', goodMoves: refused.index };
    // Its last moves are gone, and the first save would cost it its outcome too.
    const { status, moves } = loaded.record;
    if (status === 'finished' && !live.position.snapshot.context.game.result)
      return { kind: 'damaged', goodMoves: moves.length };
    await this.seat(live, loaded.revision);
    return null;
  }

  /** Goes on from a damaged game's last good move, as a new game: the damaged save stays as it is. */
  async salvage(id: string): Promise<Obstacle | null> {
    const loaded = await loadGame(id).catch(() => undefined);
    if (!loaded || 'fault' in loaded) return { kind: 'unreadable' };
    await this.seat(resume({ ...loaded.record, id: randomId(), status: 'playing' }).live);
    // Until the copy is on disk, the damaged save is still the one to come back to.
    if (unsaved.games.length === 0) await retire(id).catch(() => {});
    return null;
  }

  /** Takes the game off the table. Its record is kept. */
  async clear(changes?: Partial<SavedGame>): Promise<void> {
    const { game } = this;
    this.game = null;
    voice.names = () => [];
    // Or Back, or a reload, would bring an abandoned game to the table again.
    if (game && windowStorage.get('game') === game.id) windowStorage.set('game', null);
    await game?.close(changes);
    offline.inUse = this.game !== null;
  }
}

export const session = new Session();

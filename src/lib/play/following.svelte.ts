// The table's actor, as Svelte follows it. This has the whole game, so screens may not import it:
// they get the board, and those that may show a secret also get the secrets.
import { useSelector } from '@xstate/svelte';
import { createContext } from 'svelte';
import { fromStore } from 'svelte/store';
import type { Table, TableSnapshot } from '../machines/table';
import type { LiveGame } from '../record/liveGame';

/** The state of a night turn that the tablet has called. */
export interface Turn {
  /** The table is being sent back to sleep after a pause. */
  readonly isSendingToSleep: boolean;
  /** The call is over, so the turn's screen may show. */
  readonly isOpen: boolean;
  /** The turn's time has run out. */
  readonly isClosing: boolean;
  readonly closesAt: number | null;
}

export class FollowedTable {
  readonly snapshot: TableSnapshot;
  readonly live: LiveGame;
  readonly turn: Turn;
  /** A write is under way, whether or not the screen waits for it. */
  readonly isWriting: boolean;

  constructor(readonly actor: Table) {
    const followed = fromStore(useSelector(actor, (snapshot) => snapshot));
    this.snapshot = $derived(followed.current);
    this.live = $derived(this.snapshot.context.shown.value);

    const moderator = $derived(this.snapshot.children.moderator);
    const moderating = $derived(
      moderator && fromStore(useSelector(moderator, (snapshot) => snapshot))
    );
    this.turn = $derived({
      isSendingToSleep: !!moderating?.current.hasTag('sendingToSleep'),
      isOpen: !!moderating?.current.hasTag('open'),
      isClosing: !!moderating?.current.hasTag('closing'),
      closesAt: moderating?.current.context.closesAt ?? null
    });

    const { saver } = actor.getSnapshot().context;
    const isBusy = fromStore(useSelector(saver, (snapshot) => snapshot.hasTag('busy')));
    this.isWriting = $derived(isBusy.current);
  }
}

export const [getFollowedTable, setFollowedTable] = createContext<FollowedTable>();

import { createContext, onDestroy } from 'svelte';
import type { Named } from '../club/people/recognition';
import type { Seat } from '../engine/game';
import { maySwapChairs } from '../flow/conduct';
import { roundAt } from '../flow/round/layout';
import { moderatorScript } from '../flow/script';
import { answersIn } from '../flow/timer';
import { firstDayTip, isTipInScript } from '../flow/tips';
import { wayOf } from '../flow/ways';
import { rulesOf } from '../machines/game/ruleSets';
import type { TableEvent } from '../machines/table/events';
import type { Tag } from '../machines/table/setup';
import { stepIn, stepKey } from '../record/liveGame';
import { hasPhone } from '../flow/phones/owners';
import { stepId } from '../record/position';
import { mayChangePlayers } from '../record/record';
import { settings } from '../storage/settings.svelte';
import { declarationsAt } from '../views/hosting/declare';
import { calendarAt } from '../views/hosting/host';
import { judgeView } from '../views/hosting/judge';
import { leavingViews } from '../views/hosting/leaving';
import { tableLog } from '../views/log';
import { mirrorUse } from '../views/mirror';
import { codeView } from '../views/phones';
import { pickerAt } from '../views/picker';
import { seatMenuView, type SeatMenuView } from '../views/hosting/seatMenu';
import { publicStepView } from '../views/step';
import { heldUpAt, tableView } from '../views/table';
import { lessonFor } from '../views/teaching';
import { FollowedTable, getFollowedTable, setFollowedTable } from './following.svelte';
import { session } from './session';

/** The page that the notebook is open at. */
export interface Bookmark {
  readonly page: 'log' | 'seats' | 'book';
  readonly seat?: Seat;
  /** The host has asked for this page's secrets. They are hidden again when the page or the step changes. */
  readonly uncovered?: boolean;
}

type OpenDialog =
  | 'menu'
  | 'players'
  | 'leavers'
  | 'calendar'
  | 'declare'
  | { readonly seat: Seat }
  /** The first seat is known, and the second may be yet to pick. */
  | { readonly chairs: readonly [Seat, Seat?] };

/**
 * The public view of the live game, and the way to send events to the table's chart. Nothing here is a secret. The
 * board's only state of its own is which dialog or notebook page is open.
 */
export class Board {
  dialog: OpenDialog | null = $state.raw(null);
  /** Unlike a dialog, the notebook stays open as the game goes on. */
  notebook: Bookmark | null = $state.raw(null);

  readonly #followed = getFollowedTable();
  readonly #live = $derived(this.#followed.live);
  readonly #position = $derived(this.#live.position);
  readonly #context = $derived(this.#followed.snapshot.context);
  readonly #way = $derived(wayOf(this.#live));

  readonly id = $derived(this.#live.record.id);
  readonly players = $derived<readonly Named[]>(
    this.#live.record.players.map(({ name, personId }) => ({ name, personId }))
  );
  readonly isInTournament = $derived(!!this.#live.record.tournamentId);
  readonly hasRealCards = $derived(this.#live.record.deal === 'cards');
  readonly mayChangePlayers = $derived(mayChangePlayers(this.#live.record, this.#position.moves));

  readonly table = $derived(tableView(this.#live));
  readonly step = $derived(publicStepView(this.#live));
  /** The player whose vote is being corrected. */
  readonly voter = $derived(this.#context.voter);
  readonly picker = $derived(this.step.kind === 'hidden' ? null : pickerAt(this.#live, this.voter));
  /** The player who is telling the app their real card. */
  readonly teller = $derived(this.is('telling') ? this.#context.holder?.seat : undefined);
  /** The player who is linking their phone. */
  readonly linker = $derived(this.is('linkCode') ? this.#context.holder?.seat : undefined);
  readonly offersLink = $derived(!!this.#live.phoneOwners && !this.#context.holder?.isNewCard);
  readonly code = $derived(this.is('tableCode') ? codeView(this.#live) : null);
  /** Identifies the step on screen, so that a component can tell when it changes. */
  readonly key = $derived(stepKey(this.#position));
  /** Identifies the scene on screen, which stays the same through a foul and through a whole round of nominations. */
  readonly renderKey = $derived(
    this.table.prompt === 'nominate'
      ? `nominate.${this.table.round}`
      : `${answersIn(this.#position)}.${stepId(this.#position.snapshot)}`
  );

  /** The words of this step, as its moderator says them. */
  readonly script = $derived(moderatorScript(this.#live));
  readonly scriptHeading = $derived(this.#way.scriptHeading);
  readonly speaks = $derived(this.#way.hasVoice(settings));
  /** With no host, nothing may be opened or lit at night. */
  readonly isDark = $derived(this.#way.isDark(stepIn(this.#live)));
  readonly isAsleep = $derived(this.#way.isAsleep(stepIn(this.#live)));
  /** What an idle table is being told to tap. */
  readonly tip = $derived(this.is('nudged') ? this.#way.tip(this.#live) : null);
  /** The tablet is saying what to tap, so the scene's own hint would say it twice. */
  readonly isTipped = $derived(!!this.tip || firstDayTip(this.#live).length > 0);
  readonly isTipInScript = $derived(isTipInScript(this.#live));

  readonly turn = $derived(this.#followed.turn);
  readonly timer = $derived(this.#context.timer);
  readonly notice = $derived(this.#context.notice);
  readonly isWriting = $derived(this.#followed.isWriting);

  readonly callsSeatsByNumber = $derived(!!rulesOf(this.#live.record).callsSeatsByNumber);
  readonly round = $derived(roundAt(this.#live));
  readonly judge = $derived(judgeView(this.#live, false));
  readonly calendar = $derived(calendarAt(this.#position.snapshot));
  readonly leaving = $derived(leavingViews(this.#live));
  readonly maySwapChairs = $derived(maySwapChairs(this.#live, true));
  readonly declarations = $derived(declarationsAt(this.#live));
  readonly takesConcessions = $derived(this.#way.takesConcessions);
  readonly lesson = $derived(lessonFor(this.#live));
  readonly heldUp = $derived(heldUpAt(this.#position.snapshot));
  readonly mirrorUse = $derived(mirrorUse(stepIn(this.#live)));
  readonly log = $derived(tableLog(this.#live));

  seatMenu(seat: Seat): SeatMenuView {
    return seatMenuView(this.#live, seat, this.is('allRoles'));
  }

  hasPhone(seat: Seat): boolean {
    return hasPhone(this.#live, seat);
  }

  is(tag: Tag): boolean {
    return this.#followed.snapshot.hasTag(tag);
  }

  /** Whether the table's chart would take this event now. */
  can(event: TableEvent): boolean {
    return this.#followed.snapshot.can(event);
  }

  /** Sends a tap to the table's chart. Nothing is sent once the game has been closed. */
  send(event: TableEvent): void {
    const { actor } = this.#followed;
    if (actor.getSnapshot().status === 'active') actor.send(event);
  }
}

const [getBoard, setBoard] = createContext<Board>();
export { getBoard };

/** Gives the game that is on the table to this component and all inside it. */
export function provideBoard(): Board {
  const actor = session.getSnapshot().children.table;
  if (!actor) throw new Error('There is no game on the table');
  setFollowedTable(new FollowedTable(actor));
  const board = setBoard(new Board());
  onDestroy(actor.on('seatMenu', ({ seat }) => openSeat(board, seat)).unsubscribe);
  return board;
}

/** With the notebook open and all roles showing, a seat opens at its page there. */
function openSeat(board: Board, seat: Seat): void {
  if (board.notebook && board.is('allRoles')) board.notebook = { page: 'seats', seat };
  else board.dialog = { seat };
}

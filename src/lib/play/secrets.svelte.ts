// Every secret that a screen can show, each behind the state of the table's chart that allows it.
// The linter lets only the folders `host/` and `private/` import this.
import type { Seat } from '../engine/game';
import { isCallUnanswered } from '../flow/leavers';
import { overrulesAt, type Overrules } from '../flow/overrules';
import { roundAt } from '../flow/round/layout';
import type { Tag } from '../machines/table/setup';
import { moveAgainstSwap } from '../record/undoPoints';
import { Notes } from '../storage/notes.svelte';
import { lookView, newCardView } from '../views/holder';
import {
  awakeAt,
  failedShotsAt,
  hostInstructionAt,
  hostView,
  livingBySide,
  lotChoicesAt
} from '../views/hosting/host';
import { judgeView } from '../views/hosting/judge';
import { hostLog } from '../views/log';
import { pickerAt } from '../views/picker';
import { roundScreenView } from '../views/roundScreen';
import { secretAt } from '../views/secrets';
import {
  consequencesOf,
  otherSeatsFor,
  slipsAt,
  type Consequences,
  type Slip
} from '../views/hosting/slips';
import { stepView } from '../views/step';
import { pastMove, type PastMove } from '../views/whatWasDone';
import { FollowedTable, getFollowedTable } from './following.svelte';
import type { Code } from './phoneCodes';

export class Secrets {
  readonly #followed = getFollowedTable();
  readonly #live = $derived(this.#followed.live);
  readonly #position = $derived(this.#live.position);
  readonly #snapshot = $derived(this.#position.snapshot);
  readonly #holder = $derived(this.#followed.snapshot.context.holder);

  #is(tag: Tag): boolean {
    return this.#followed.snapshot.hasTag(tag);
  }

  readonly #isHost = $derived(this.#is('hosted') && this.#is('playing'));
  readonly #hostSeesStep = $derived(this.#is('stepSecret'));
  readonly #hostSeesAll = $derived(this.#is('allRoles'));
  readonly #isStepOpen = $derived(
    this.#hostSeesStep || this.#is('showingCard') || this.#followed.turn.isOpen
  );

  // These show to a host who has asked for this step's secret, or to the role that the tablet has called.
  readonly step = $derived(this.#isStepOpen ? stepView(this.#live) : null);
  readonly secret = $derived(
    this.#isStepOpen && !isCallUnanswered(this.#live) ? secretAt(this.#snapshot) : null
  );
  readonly picker = $derived(this.#isStepOpen ? pickerAt(this.#live, null) : null);

  // These show only to a host who has asked for this step's secret.
  readonly awake = $derived(this.#hostSeesStep ? awakeAt(this.#snapshot) : []);
  readonly hostInstruction = $derived(this.#hostSeesStep ? hostInstructionAt(this.#live) : null);
  readonly lotChoices = $derived(this.#hostSeesStep ? lotChoicesAt(this.#position) : null);
  readonly failedShots = $derived(this.#hostSeesStep ? failedShotsAt(this.#live) : null);

  // These show only to a host who has asked for all the roles.
  readonly allRoles = $derived(this.#hostSeesAll ? hostView(this.#position) : null);
  readonly sides = $derived(this.#hostSeesAll ? livingBySide(this.#snapshot) : null);
  readonly judge = $derived(this.#hostSeesAll ? judgeView(this.#live, true) : null);

  // A host can look these up at any time, in the notebook or a dialog.
  readonly hostLog = $derived(this.#isHost ? hostLog(this.#live) : null);
  readonly seats = $derived(this.#isHost ? hostView(this.#position).seats : []);
  readonly markers = $derived(this.#isHost ? this.#live.progress.markers : []);
  readonly slips = $derived(this.#isHost ? slipsAt(this.#live) : []);

  /** The host's own words on a seat, while all the roles are shown. */
  wordsOn(seat: Seat): string[] {
    const shown = this.#hostSeesAll ? this.markers : [];
    return shown.filter((marker) => marker.seat === seat).map(({ text }) => text);
  }

  overrules(seat: Seat): Overrules | null {
    return this.#isHost ? overrulesAt(this.#live, seat) : null;
  }

  otherSeatsFor(slip: Slip): Seat[] {
    return this.#isHost ? otherSeatsFor(this.#live, slip) : [];
  }

  consequencesOf(slip: Slip, seat: Seat | null): Consequences | null {
    return this.#isHost ? consequencesOf(this.#live, slip, seat) : null;
  }

  /** The move that could not have been made with these two real cards swapped. */
  moveAgainstSwap(seats: readonly [Seat, Seat]): PastMove | null {
    const index = this.#isHost ? moveAgainstSwap(this.#position, seats) : null;
    return index === null ? null : pastMove(this.#live, index);
  }

  // These show only to the player who holds the tablet.
  readonly look = $derived.by(() => {
    const holder = this.#is('look') && this.#holder;
    if (!holder) return null;
    return holder.isNewCard ? newCardView(this.#live, holder.seat) : lookView(this.#live, holder);
  });
  readonly roundScreen = $derived.by(() => {
    const round = roundAt(this.#live);
    return round && this.#is('ownScreen') ? roundScreenView(this.#live, round.done) : null;
  });

  /** The code on the screen. The table's is sealed for each phone, but a link's is as secret as the card. */
  async code(site: string): Promise<Code> {
    const { codeForLink, codeForTable } = await import('./phoneCodes');
    const { offeredKey } = this.#followed.snapshot.context;
    if (this.#is('tableCode')) return codeForTable(this.#live, site);
    if (this.#is('linkCode') && offeredKey && this.look)
      return codeForLink(this.#live, site, offeredKey.value, this.look);
    throw new Error('No code is on the screen');
  }
}

/** A host's notes on the seats. One copy serves all the screens of a game. */
const notes = new WeakMap<FollowedTable, Notes>();

export function hostNotes(): Notes {
  const followed = getFollowedTable();
  const kept =
    notes.get(followed) ??
    new Notes(
      () => followed.live.record.id,
      (seat) => followed.live.progress.firstSeats[seat] ?? seat
    );
  notes.set(followed, kept);
  return kept;
}

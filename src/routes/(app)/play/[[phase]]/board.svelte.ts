import { createContext } from 'svelte';
import type { RunningGame } from '$lib/play/game.svelte';
import type { Seat } from '$lib/rules/game';

/** What a tap on a seat means in this scene. Without one, it opens the seat's menu. */
export interface Picker {
  readonly targets: readonly Seat[];
  readonly picked: readonly Seat[];
  /** The first pick gets a red ribbon, and the second a blue. */
  readonly ribbons?: boolean;
  pick(seat: Seat): void;
}

/** A screen that replaces the table. None is ever saved, so no resume can land on one. */
export type Aside =
  | { readonly kind: 'look'; readonly seat: Seat; readonly again: boolean }
  | { readonly kind: 'secret' }
  | { readonly kind: 'commissar'; readonly seat: Seat }
  | { readonly kind: 'soundCheck' };

/** What the ring of seats and the scene in its middle share. */
export class Board {
  picker: (() => Picker | null) | null = $state.raw(null);
  aside: Aside | null = $state.raw(null);
  dialog: 'menu' | 'players' | 'calendar' | { readonly seat: Seat } | null = $state.raw(null);

  constructor(readonly game: RunningGame) {}

  /** Players will be looking at the screen, so the table that comes back must hold no secrets. */
  show(aside: Aside): void {
    this.game.secretsShown = false;
    this.dialog = null;
    this.aside = aside;
  }

  /** Lends the seats to a scene for as long as it is on screen. */
  lendSeats(picker: () => Picker | null): void {
    $effect(() => {
      this.picker = picker;
      return () => {
        if (this.picker === picker) this.picker = null;
      };
    });
  }
}

export const [getBoard, setBoard] = createContext<Board>();

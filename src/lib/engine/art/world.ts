import type { Key } from '../../messages/keys';
import type { Emblem } from './emblem';

/** Each paint has a colour for each time of day. A `prowler` is unseen by day. */
export type Paint =
  'pale' | 'ochre' | 'roofs' | 'thatch' | 'trees' | 'windows' | 'clock' | 'lines' | 'prowler';

/** A skyline is drawn on a sheet 600 wide, with its ground at 150. */
export interface Skyline {
  readonly moon: string;
  readonly hills: string;
  /** These stand before the hills, from the back to the front. */
  readonly shapes: readonly (readonly [paint: Paint, path: string])[];
}

/** A world is where a game takes place. */
export interface World {
  /** This stands in the window's title, and at the foot of a printed page. */
  readonly title: Key;
  /** The name of a shared recap's file begins with this. */
  readonly fileName: string;
  readonly skyline: Skyline;
  /** Without this, the back of a card has a plain seal. */
  readonly cardBack?: { readonly colour: string; readonly emblem: Emblem };
}

import type { Line } from '../engine/line';
import type { TableView } from './table';

/** A short sound that marks a moment. */
export type Sting = 'dusk' | 'dawn' | 'death' | 'win';

/** The stings that go with words said to the table. They have no other source, so they can tell no secret. */
export function stingsFor({ scene, prompt, seats }: TableView, lines: readonly Line[]): Sting[] {
  const tellsOfDeath = ({ kind, seats: named = [] }: Line): boolean =>
    (prompt === 'news' || kind === 'departure') && named.some((seat) => seats[seat - 1]?.dead);
  const moments = [
    scene === 'dusk' && 'dusk',
    lines.some(({ kind }) => kind === 'morning') && 'dawn',
    lines.some(tellsOfDeath) && 'death',
    prompt === 'winners' && 'win'
  ] as const;
  return moments.filter((moment) => moment !== false);
}

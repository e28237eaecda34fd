import { filledUp, type Deck } from '../../engine/deck';
import type { OptionsOf } from '../../engine/options';
import type { Preset } from '../../engine/presets';
import { deckFor } from './cards';
import type { OPTIONS } from './houseRules';
import type { LibraryRole } from './library';
import { word } from './words';

/** `from` is the smallest table that has one of each role. */
function scaled(players: number, mafia: number, from: Deck<LibraryRole>): Deck {
  const roles = Object.entries(from).filter(([, least]) => players >= least);
  const counts = Object.fromEntries(roles.map(([role]) => [role, 1]));
  return filledUp<string>({ mafia, ...counts }, 'citizen', players);
}

/** The Don is one of the Mafia, who are about one in four: they lose the first night's kill. */
const city = (players: number): Deck =>
  scaled(players, Math.max(0, Math.floor((players + 1) / 4) - 1), {
    don: 4,
    maniac: 9,
    doctor: 5,
    officer: 4,
    escort: 8
  });

const village = (players: number): Deck =>
  scaled(players, deckFor(players).mafia ?? 1, { cupid: 7, child: 8, witch: 4, hunter: 6 });

export const PRESETS: readonly (Preset & { options: Partial<OptionsOf<typeof OPTIONS>> })[] = [
  { id: 'classic', name: word('preset.classic'), options: {}, deckFor },
  {
    id: 'city',
    name: word('preset.city'),
    options: { firstNight: 'meeting', officerSees: 'side', tie: 'revote' },
    deckFor: city
  },
  {
    id: 'village',
    name: word('preset.village'),
    options: { reveal: 'always', loversWin: true },
    deckFor: village
  }
];

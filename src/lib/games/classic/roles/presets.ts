import { cardsFrom, filledUp, rolesFrom, type Deck } from '../../../engine/deck';
import type { OptionsOf } from '../../../engine/options';
import type { OfferedPreset, Preset } from '../../../engine/capabilities/presets';
import { deckFor } from '../rules/cards';
import type { OPTIONS } from '../rules/houseRules';
import type { LibraryRole } from './library';
import { word } from '../words';

/** `from` is the smallest table that has one of each role. */
const scaled = (players: number, mafia: number, from: Deck<LibraryRole>): Deck =>
  filledUp<string>({ mafia, ...rolesFrom(from, players) }, 'citizen', players);

/** The Don is one of the Mafia too. The sizes in both presets were chosen by their odds. */
const city = (players: number): Deck =>
  scaled(players, cardsFrom([7, 17], players), {
    don: 4,
    maniac: 9,
    doctor: 4,
    officer: 4,
    escort: 4,
    vigilante: 8
  });

const village = (players: number): Deck =>
  scaled(players, 1 + cardsFrom([7, 17, 20], players), {
    cupid: 7,
    child: 8,
    witch: 4,
    hunter: 7,
    doctor: 9,
    officer: 17
  });

export const PRESETS: readonly (OfferedPreset & { options: Partial<OptionsOf<typeof OPTIONS>> })[] =
  [
    { id: 'classic', name: word('preset.classic'), options: {}, deckFor },
    {
      id: 'city',
      name: word('preset.city'),
      options: { firstNight: 'meeting', officerSees: 'side', tie: 'revote' },
      deckFor: city
    }
  ];

export const RETIRED_PRESETS: readonly Preset[] = [
  { id: 'village', options: { reveal: 'always', loversWin: true }, deckFor: village }
];

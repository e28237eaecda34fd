import { idsOf } from '../../../engine/cards';
import type { Ability } from './ability';
import { attack } from './attack';
import { block } from './block';
import { brew } from './brew';
import { disguise } from './disguise';
import { guard } from './guard';
import { investigate } from './investigate';
import { kill } from './kill';
import { pair } from './pair';
import { point } from './point';
import { recruit } from './recruit';
import { revive } from './revive';
import { save } from './save';
import { seek } from './seek';
import { silence } from './silence';

/** In waking order, which is also their order at dawn. `attack` is the whole Mafia's, and no card's. */
export const ABILITIES = {
  block,
  attack,
  seek,
  disguise,
  silence,
  recruit,
  kill,
  save,
  guard,
  brew,
  revive,
  investigate,
  point,
  pair
};

export type AbilityId = keyof typeof ABILITIES;

export const ABILITY_IDS = idsOf(ABILITIES);

export const abilityOf = ({ ability }: { ability: AbilityId }): Ability => ABILITIES[ability];

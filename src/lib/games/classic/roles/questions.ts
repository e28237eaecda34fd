import { idsOf } from '../../../engine/cards';
import type { Options } from '../../../engine/options';
import { ABILITIES, type AbilityId } from '../abilities';
import { TRAITS } from './ownRoles';

/** The editor leaves out what would make no difference, such as how often a sleeper picks. */
export function traitsAsked({ ability, nights, immune }: Options): string[] {
  const picks = ability !== 'none';
  const picksOften = picks && !ABILITIES[ability as AbilityId].picks.oncePerGame;
  const matters: Partial<Record<keyof typeof TRAITS, boolean>> = {
    nights: picks,
    self: picksOften,
    uses: picksOften && nights !== 'first',
    repeat: picksOften && nights === 'every',
    backfires: ability === 'kill',
    vest: !immune
  };
  return idsOf(TRAITS).filter((trait) => matters[trait] ?? true);
}

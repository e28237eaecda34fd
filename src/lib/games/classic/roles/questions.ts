import { idsOf } from '../../../engine/cards';
import type { Options } from '../../../engine/options';
import { TRAITS } from './ownRoles';

/** The editor leaves out what would make no difference, such as how often a sleeper picks. */
export function traitsAsked({ ability, nights }: Options): string[] {
  const picks = ability !== 'none';
  const matters: Partial<Record<keyof typeof TRAITS, boolean>> = {
    nights: picks,
    self: picks,
    uses: picks && nights !== 'first',
    repeat: picks && nights === 'every'
  };
  return idsOf(TRAITS).filter((trait) => matters[trait] ?? true);
}

// What a role can be. The library's roles and a table's own are both made of these.
import { picture } from '../../../engine/art/emblem';
import { NEUTRALS, TOWN, type Side } from '../../../engine/cards';
import type { Nights } from '../../../engine/common/nights';
import type { AbilityId } from '../abilities';
import { word } from '../words';

export const SIDES = {
  town: TOWN,
  mafia: { id: 'mafia', camp: 'killers', name: word('side.mafia'), emblem: picture('fedora') },
  maniac: {
    id: 'maniac',
    camp: 'killers',
    name: word('role.maniac'),
    emblem: picture('curvy-knife')
  },
  jester: {
    id: 'jester',
    camp: 'neutral',
    name: word('role.jester'),
    emblem: picture('jester-hat')
  },
  neutral: NEUTRALS
} as const satisfies Record<string, Side>;

export type SideId = keyof typeof SIDES;

/** A house rule that decides a trait. */
type ByHouseRule = 'doctorSelfSave' | 'doctorRepeat';

export interface Traits {
  readonly side: SideId;
  readonly ability?: Exclude<AbilityId, 'attack'>;
  /** Left out, every night. */
  readonly nights?: Nights;
  /** How many players it may pick in a game. Left out, any number. */
  readonly uses?: number;
  /** It may pick a holder of this role. Left out, it may not. */
  readonly self?: boolean | ByHouseRule;
  /** It may pick last night's player again. Left out, it may. */
  readonly repeat?: boolean | ByHouseRule;
  /** It survives attacks and poison. */
  readonly immune?: boolean;
  /** Each holder survives the first attack that would kill them. */
  readonly vest?: boolean;
  /** Its attack on a player of the town's side kills a holder instead. */
  readonly backfires?: boolean;
  /** What an investigation reads in its place. */
  readonly seems?: 'citizen' | 'mafia';
  /** On dying, it takes someone along. */
  readonly lastShot?: boolean;
  /** Its holders wake on night 1 to see one another. */
  readonly meets?: boolean;
}

import { DRAW } from '../cards';
import { fault, type Fault } from '../faults';
import type { MoveKind } from '../moves';

/** The host ends the game where it stands, for one of these sides or in a draw. */
export const declaring = <const Side extends string>(...sides: Side[]) =>
  ({
    fields: { side: [...sides, DRAW.id] },
    conduct: 'whileWaiting',
    told: 'story.declared'
  }) as const satisfies MoveKind;

export const declareFault = (side: string, livingSides: readonly string[]): Fault | null =>
  side === DRAW.id || livingSides.includes(side) ? null : fault('sideIsOut', { side });

import type { LiveGame } from '../../record/liveGame';
import { cueFor, type Cue, type Manner } from '../../views/cue';
import { stingsFor, type Sting } from '../../views/stings';
import { tableView } from '../../views/table';
import { stepOf } from '../game';

/** What the session tells the moderator after each change. */
export interface Brief {
  readonly cue: Cue;
  readonly stings: readonly Sting[];
  /** The tablet is running a night, called or passed round. */
  readonly isNight: boolean;
  readonly turn: {
    readonly game: string;
    readonly caller: string;
    readonly round: number;
    /** Somebody has yet to choose. This is the moderator's one secret, and only a brisk turn reads it. */
    readonly isAwaited: boolean;
  };
}

export function briefFor(live: LiveGame, manner: Manner): Brief {
  const cue = cueFor(live, manner);
  const table = tableView(live);
  const { eyes, awaits } = stepOf(live.position.snapshot);
  const byTablet = table.moderator === 'tablet';
  return {
    cue,
    // A host who speaks for themselves reads the news before the table hears it.
    stings: byTablet || manner.hostVoice ? stingsFor(table, cue.lines) : [],
    isNight: byTablet && eyes !== undefined,
    turn: {
      game: live.record.id,
      caller: table.caller ?? '',
      round: table.round,
      isAwaited: !!awaits
    }
  };
}

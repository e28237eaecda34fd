import { cueFor, type Cue, type ModeratorSettings } from '../../flow/cue';
import { isCallUnanswered } from '../../flow/leavers';
import { wayOf } from '../../flow/ways';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { stingsFor, type Sting } from '../../views/stings';
import { tableView } from '../../views/table';

/** What the table tells the moderator after each change. */
export interface Instructions {
  readonly cue: Cue;
  readonly stings: readonly Sting[];
  /** The tablet is running a night, called or passed round. */
  readonly isNight: boolean;
  readonly turn: {
    readonly game: string;
    readonly caller: string;
    readonly round: number;
    /** Somebody has yet to choose. This is a secret, which only a brisk turn reads, or one that must end in a choice. */
    readonly isAwaited: boolean;
    /** Those who are called have left, so no tap will end a turn that has no clock. */
    readonly isUnanswered: boolean;
  };
}

export function instructionsFor(live: LiveGame, manner: ModeratorSettings): Instructions {
  const cue = cueFor(live, manner);
  const table = tableView(live);
  const step = stepIn(live);
  const way = wayOf(live);
  const isUnanswered = isCallUnanswered(live);
  return {
    cue,
    // With the voice off, a sound effect would give the news away before the host has read it out.
    stings: way.hasVoice(manner) ? stingsFor(table, cue.lines) : [],
    isNight: way.isDark(step) && step.eyes !== undefined,
    turn: {
      game: live.record.id,
      caller: table.caller ?? '',
      round: table.round,
      isAwaited: !!step.awaits && !isUnanswered,
      isUnanswered
    }
  };
}

// What the middle of the table shows while players are picked.
import type { Seat } from '../engine/game';
import { roleIn } from '../engine/ruleSet';
import type { Step } from '../engine/step';
import { wayOf } from '../flow/ways';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
import { choiceAt } from '../record/picks';
import { askAgainAt, type AskAgainView } from './askAgain';

export interface PickView {
  readonly kind: 'pick';
  /** The selected seats. `[]` is nobody, and `null` is no choice yet. */
  readonly picks: readonly Seat[] | null;
  readonly count: number;
  /** The first pick gets a red ribbon, and the second a blue. */
  readonly isPair: boolean;
  readonly hasRibbon: boolean;
  readonly mayPickNobody: boolean;
  /** The step's own words for picking nobody. */
  readonly nobody: Key | undefined;
  /** The button for the step's other move or, where it `isExtra`, for something done as well. */
  readonly other: {
    readonly offer: Key;
    readonly isOn: boolean;
    readonly isOpen: boolean;
    readonly isExtra: boolean;
  } | null;
  /** The button that confirms the picks, with `{names}`. */
  readonly confirm: Key;
  readonly askAgain: AskAgainView | null;
  /** The role whose real cards the host is learning. */
  readonly identifies: Key | undefined;
  readonly countsSeats: boolean;
}

export function pickView(live: LiveGame, step: Step & { prompt: 'pick' }): PickView {
  const { snapshot } = live.position;
  const { instead } = live.progress;
  const rules = rulesOf(live.record);
  const choice = choiceAt(snapshot);
  const offered = step.also ?? step.instead;
  const moveType = instead && step.instead ? step.instead.type : step.awaits;
  const own = rules.moves[moveType ?? '']?.confirm ?? step.confirm;
  return {
    kind: 'pick',
    // With its extra choice on, a move is complete even if it names nobody.
    picks: live.progress.picks ?? (step.also && instead ? [] : null),
    count: choice.count,
    isPair: choice.pair,
    hasRibbon: !!step.ribbon,
    mayPickNobody: choice.mayPickNobody,
    nobody: step.nobody,
    other: offered
      ? { offer: offered.offer, isOn: instead, isOpen: !!choice.instead, isExtra: !!step.also }
      : null,
    // Where a slip would swap two effects, the button always says which it is.
    confirm: ((step.also || wayOf(live).namesPicks) && own) || 'pick.confirm',
    askAgain: askAgainAt(snapshot),
    identifies: step.awaits === 'identify' ? roleIn(rules, step.caller)?.name : undefined,
    countsSeats: !!step.countsSeats
  };
}

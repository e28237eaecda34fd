// What the middle of the table shows while players are picked.
import type { Seat } from '../engine/game';
import { roleIn } from '../engine/ruleSet';
import type { Step } from '../engine/step';
import { wayOf } from '../flow/ways';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
import { choiceAt, moveOf } from '../record/picks';
import { askAgainAt, type AskAgainView } from './askAgain';

export interface PickView {
  readonly kind: 'pick';
  /** The selected seats. `[]` is nobody, and `null` is no choice yet. */
  readonly picks: readonly Seat[] | null;
  readonly count: number;
  /** Enough players are selected for the pick to be confirmed. */
  readonly isWhole: boolean;
  /** With no player to tap, only the step's buttons are left. */
  readonly hasTargets: boolean;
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
  /** Where the picks have different effects, the button names each of these instead. */
  readonly effects: readonly { readonly says: Key; readonly seat: Seat }[];
  readonly askAgain: AskAgainView | null;
  /** The role whose real cards the host is learning. */
  readonly identifies: Key | undefined;
  readonly countsSeats: boolean;
}

export function pickView(live: LiveGame, step: Step & { prompt: 'pick' }): PickView {
  const { snapshot } = live.position;
  const { picks, instead } = live.progress;
  const rules = rulesOf(live.record);
  const choice = choiceAt(snapshot);
  const offered = step.also ?? step.instead;
  const moveType = instead && step.instead ? step.instead.type : step.awaits;
  const own = rules.moves[moveType ?? '']?.confirm ?? step.confirm;
  const move = step.upTo && picks && moveOf(snapshot, live.progress);
  return {
    kind: 'pick',
    // With its extra choice on, a move is complete even if it names nobody.
    picks: picks ?? (step.also && instead ? [] : null),
    count: choice.count,
    isWhole: !!move || picks?.length === choice.count,
    hasTargets: choice.targets.length > 0,
    isPair: choice.pair,
    hasRibbon: !!step.ribbon,
    mayPickNobody: choice.mayPickNobody,
    nobody: step.nobody,
    other: offered
      ? { offer: offered.offer, isOn: instead, isOpen: !!choice.instead, isExtra: !!step.also }
      : null,
    // Where a slip would swap two effects, the button always says which it is.
    confirm: ((step.also || wayOf(live).namesPicks) && own) || 'pick.confirm',
    effects: Object.entries(step.confirmByField ?? {}).flatMap(([field, says]) => {
      const seat: Seat | null = move ? Reflect.get(move, field) : null;
      return seat ? { says, seat } : [];
    }),
    askAgain: askAgainAt(snapshot),
    identifies: step.awaits === 'identify' ? roleIn(rules, step.caller)?.name : undefined,
    countsSeats: !!step.countsSeats
  };
}

import type { Card, Role, Secret, Side, Title } from '../../engine/cards';
import type { Seat } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { roleIn, type FailedShot } from '../../engine/ruleSet';
import { isPrivate, type Step } from '../../engine/step';
import { holding, isAlive, roleOf, seatsOf } from '../../engine/table';
import { isCallUnanswered } from '../../flow/leavers';
import { justSkipped } from '../../flow/skipping';
import { sceneOf, stepOf, type GameSnapshot } from '../../machines/game';
import { NEWS } from '../../machines/game/parts';
import { rulesOf } from '../../machines/game/ruleSets';
import type { Key } from '../../messages/keys';
import type { LiveGame } from '../../record/liveGame';
import { choiceAt, moveOf } from '../../record/picks';
import { Position } from '../../record/position';
import { ownCard, secretAt } from '../secrets';

export interface SeatSecrets {
  /** `null` for a real card that the host has yet to learn. */
  readonly card: Card | null;
  readonly titles: readonly Title[];
  /** What was done to the seat tonight. */
  readonly markers: readonly Title[];
}

/** What only a human host may know. */
export interface HostView {
  readonly seats: readonly SeatSecrets[];
}

export const isNews = ({ name }: Step): boolean => name === NEWS.name;

/** The night's markers go once voting starts, because the seats are needed for votes. */
const VOTING: readonly Step['prompt'][] = ['nominate', 'shortlist', 'hands'];

/** The night's last step so far. Dawn clears its choices, but it is among the steps since the last move until the day's first move. */
const nightAmong = (steps: readonly GameSnapshot[]): GameSnapshot | undefined =>
  steps.findLast((each) => stepOf(each).phase === 'night') ??
  steps.find((each) => isNews(stepOf(each)));

/** A night's picks stay on their seats through the morning. */
export function hostView({ snapshot, stepsSinceMove }: Position): HostView {
  const { game } = snapshot.context;
  const rules = rulesOf(game);
  const step = stepOf(snapshot);
  const night = !VOTING.includes(step.prompt) && nightAmong([...stepsSinceMove, snapshot]);
  const picks = night ? rules.secrets.picks(sceneOf(night)) : [];
  return {
    seats: seatsOf(game).map((seat) => ({
      card: roleOf(game, seat) ? ownCard(snapshot, seat) : null,
      titles: rules.secrets.titles(game, seat).flatMap((title) => rules.titles[title] ?? []),
      markers: picks.filter(({ seats }) => seats.includes(seat))
    }))
  };
}

/** Whose eyes should be open. */
export function awakeAt(snapshot: GameSnapshot): Seat[] {
  const { game, step } = sceneOf(snapshot);
  return step.caller && isPrivate(step) ? rulesOf(game).awake(game, step.caller) : [];
}

/** What the host is told to do at a secret step. */
export interface HostInstruction {
  readonly says: Key;
  /** For `{names}`. */
  readonly seats: readonly Seat[];
  /** What the host has to pass on. */
  readonly secret: Secret | null;
}

export function hostInstructionAt(live: LiveGame): HostInstruction | null {
  const { snapshot } = live.position;
  const [step, secret, awake] = [stepOf(snapshot), secretAt(snapshot), awakeAt(snapshot)];
  if (isCallUnanswered(live)) return { says: 'leaver.callAsUsual', seats: awake, secret: null };
  if (step.prompt === 'whisper')
    return { says: (!secret && step.note) || 'host.touch', seats: [], secret };
  if (step.prompt === 'show')
    return step.realCard && live.record.deal === 'cards'
      ? { says: step.realCard, seats: secret?.seats ?? [], secret }
      : { says: secret?.gesture ? 'host.signTo' : 'host.mouthTo', seats: awake, secret };
  const hasOwnScreen = step.prompt === 'sign' || (step.prompt === 'pick' && step.byLot);
  const whoIsAwake = step.prompt === 'pick' ? 'host.points' : 'host.awake';
  const says = !hasOwnScreen && (step.note ?? (isPrivate(step) && whoIsAwake));
  // A secret that only lists who is awake is left out, as the instruction says that already.
  const isNew =
    step.prompt === 'pick' && (secret?.gesture || String(secret?.seats) !== String(awake));
  return says ? { says, seats: awake, secret: isNew ? secret : null } : null;
}

/** The moves among which a host picks in secret, each with its seat. */
export const lotChoicesAt = ({ snapshot }: Position): { seat: Seat; move: Move }[] =>
  choiceAt(snapshot).targets.flatMap((seat) => {
    const move = moveOf(snapshot, { picks: [seat], instead: false });
    return move ? [{ seat, move }] : [];
  });

const tellsOfAnAct = ({ phase, prompt }: Step): boolean => phase === 'day' && prompt === 'announce';

/** The attacks that failed, at the step that tells the table what came of them. */
export function failedShotsAt(live: LiveGame): FailedShot[] {
  const { snapshot, stepsSinceMove } = live.position;
  const steps = [...stepsSinceMove, snapshot];
  // An act that killed nobody is told of in one breath with the next step.
  const onScreen = [...justSkipped(live), snapshot];
  const at = onScreen.map(stepOf).some(isNews)
    ? nightAmong(steps)
    : onScreen.find((each) => tellsOfAnAct(stepOf(each)));
  return at ? rulesOf(at.context.game).secrets.failedShots(sceneOf(at)) : [];
}

/** How many of each side are alive, in the rule set's order. A real card counts once it is known. */
export function livingBySide({ context: { game } }: GameSnapshot): { side: Side; alive: number }[] {
  const rules = rulesOf(game);
  const counts = new Map<string, { side: Side; alive: number }>();
  for (const role of rules.roles)
    for (const seat of holding(game, role.id)) {
      const side = rules.sideOf?.(game, seat) ?? role.side;
      const alive = Number(isAlive(game, seat)) + (counts.get(side.id)?.alive ?? 0);
      counts.set(side.id, { side, alive });
    }
  return [...counts.values()];
}

/** Who wakes on the coming nights, if nobody else dies first. */
export function calendarAt(snapshot: GameSnapshot, nights = 6): { night: number; roles: Role[] }[] {
  const { game } = snapshot.context;
  const rules = rulesOf(game);
  if (!rules.view.showsCalendar?.(sceneOf(snapshot))) return [];
  return Array.from({ length: nights }, (_, index) => game.round + index).map((night) => ({
    night,
    roles: rules.calledOn(game, night).flatMap((role) => roleIn(rules, role) ?? [])
  }));
}

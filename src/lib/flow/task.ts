// What the step on screen asks of the table. The table's chart has a state for each answer.
import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import { takesPicks, type Step } from '../engine/step';
import { isFullyDealt, seatsOf } from '../engine/table';
import { sceneOf } from '../machines/game';
import { couldHaveNamed } from '../record/corrections';
import { stepIn, type LiveGame } from '../record/liveGame';
import { choiceAt, seemingTargets } from '../record/picks';
import { condemnedAt } from './condemned';
import { isCallUnanswered, presentIn } from './leavers';
import { isTellingCards } from './dealing';
import { roundAt } from './round/layout';
import { floorOf } from './script';
import { countAt, namingsAt, seatsWithHands } from './votes';
import { wayOf } from './ways';
import { isWaitingForSleep } from './ways/hosted';

export const TASKS = [
  'announcing',
  'looking',
  'sendingToSleep',
  'callingLeavers',
  'picking',
  'deciding',
  'talking',
  'nominating',
  'listingSuspects',
  'countingHands',
  'askingDoubleVote',
  'countingMotion',
  'hearingLastWords',
  'passingRound',
  'tellingCards'
] as const;
export type Task = (typeof TASKS)[number];

const BY_PROMPT: Readonly<Record<Step['prompt'], Task>> = {
  deal: 'looking',
  whisper: 'announcing',
  village: 'announcing',
  announce: 'announcing',
  daybreak: 'announcing',
  news: 'announcing',
  meet: 'announcing',
  watch: 'announcing',
  sign: 'announcing',
  winners: 'announcing',
  cards: 'announcing',
  pick: 'picking',
  soloSpeech: 'picking',
  show: 'deciding',
  speech: 'talking',
  nominate: 'nominating',
  shortlist: 'listingSuspects',
  hands: 'countingHands',
  poll: 'countingMotion'
};

export function taskAt(live: LiveGame): Task {
  const { prompt } = stepIn(live);
  if (roundAt(live)) return 'passingRound';
  if (isTellingCards(live)) return 'tellingCards';
  // A host learns real cards in the first night, so the app has none to show.
  if (prompt === 'deal' && !isFullyDealt(live.position.setup)) return 'announcing';
  if (condemnedAt(live)) return 'hearingLastWords';
  if (live.progress.doubleVote === 'asked') return 'askingDoubleVote';
  if (isWaitingForSleep(live)) return 'sendingToSleep';
  if (isCallUnanswered(live)) return 'callingLeavers';
  return prompt === 'whisper' && wayOf(live).whispersByLooks(live) ? 'looking' : BY_PROMPT[prompt];
}

/** The move with which whoever has the floor would name this player, or pass. */
export function nominationOf(live: LiveGame, target: Seat | null): Move {
  const step = stepIn(live);
  const by = floorOf(live.position.snapshot, live) ?? 0;
  return { type: step.prompt === 'nominate' ? step.move : '', by, target };
}

/** The vote that this player gave in the round of nominations, if they have voted. */
export const nominationBy = ({ position }: LiveGame, voter: Seat | null): Move | undefined =>
  namingsAt(position.snapshot).find(({ by }) => by === voter);

function picksOnSeats(live: LiveGame): boolean {
  const step = stepIn(live);
  // A selected seat would show everyone whom the moderator picks in secret.
  if (!takesPicks(step) || (step.prompt === 'pick' && step.byLot)) return false;
  // The tablet takes taps for a dead role as for a living one. A host has nothing to tap.
  return !!step.awaits || wayOf(live).goesOnAlone(step);
}

/** The seats that the task has a use for, or `null` if it uses none. `voter` is one whose vote is being corrected. */
export function targetsAt(live: LiveGame, voter: Seat | null = null): readonly Seat[] | null {
  const { snapshot } = live.position;
  const corrected = nominationBy(live, voter);
  if (corrected) return couldHaveNamed(live.position, corrected, choiceAt(snapshot).targets);
  switch (taskAt(live)) {
    case 'tellingCards':
      return seatsOf(live.position.setup);
    case 'looking':
      return presentIn(live);
    // The call looks as a dead role's does.
    case 'callingLeavers':
      return takesPicks(stepIn(live)) && wayOf(live).goesOnAlone(stepIn(live))
        ? seemingTargets(sceneOf(snapshot))
        : null;
    case 'picking':
      return picksOnSeats(live) ? choiceAt(snapshot).targets : null;
    case 'nominating':
      return choiceAt(snapshot).targets.filter((seat) => snapshot.can(nominationOf(live, seat)));
    case 'listingSuspects':
      return choiceAt(snapshot).targets;
    case 'countingHands':
      return countAt(live).countable;
    case 'askingDoubleVote':
      return seatsWithHands(live);
    default:
      return null;
  }
}

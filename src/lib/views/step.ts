// What the middle of the table shows at each step. A scene draws one of these, and asks the game nothing.
import { EMBLEMS, type Emblem } from '../engine/art/emblem';
import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import { callerEmblem } from '../engine/ruleSet';
import { isPrivate, type Step } from '../engine/step';
import { stepAfter } from '../flow/skipping';
import { isDeadSpeaking, speechesAt } from '../flow/speeches';
import { targetsAt, taskAt } from '../flow/task';
import {
  countAt,
  handsLeftFor,
  namingsAt,
  seatsWithHands,
  shortlistAt,
  type Count
} from '../flow/votes';
import { wayOf } from '../flow/ways';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import { stepIn, type LiveGame } from '../record/liveGame';
import { stepFollowing } from '../record/position';
import { onwardAt } from './hosting/judge';
import { pickView, type PickView } from './pick';
import { realCardsView, type RealCardsView } from './realCards';
import { lessonFor } from './teaching';

export interface LooksView {
  readonly kind: 'looks';
  readonly isDeal: boolean;
  readonly hasLesson: boolean;
  /** What the table is told once everyone has looked. */
  readonly afterLooks: Key | null;
}

export interface AnnouncementView {
  readonly kind: 'announcement';
  /** The main button. With none, the step goes on by itself. */
  readonly onward: Key | null;
  /** An emblem that is drawn instead of the town. */
  readonly emblem: Emblem | null;
}

export interface TalkView {
  readonly kind: 'talk';
  readonly onward: Key;
  /** Some players have yet to make their speech. */
  readonly hasSpeechesLeft: boolean;
  readonly skip: Key | undefined;
}

/** One player's speech, at the end of which they may name another. */
export interface SpeechView {
  readonly kind: 'speech';
  readonly mayName: boolean;
  readonly named: readonly Seat[];
  readonly onward: Key;
}

export interface NamingView {
  readonly kind: 'nominations' | 'suspects';
  readonly namings: readonly Move[];
  readonly suspects: readonly Seat[];
}

export interface HandsView {
  readonly kind: 'hands';
  readonly count: Count;
  /** `counting` is the seat whose hands are being counted: the `tapped` one, or else the next in line. */
  readonly tapped: Seat | undefined;
  readonly counting: Seat | null;
  readonly handsLeft: number;
  /** The last candidate. Their hands are called for, though their count follows from the others'. */
  readonly last: Seat | undefined;
  readonly hasBegun: boolean;
  /** The button that confirms a tie, where that does not end the vote. */
  readonly tie: Key | undefined;
}

/** The voter whose hand counts twice is asked which of these players it was against. */
export interface DoubleVoteView {
  readonly kind: 'doubleVote';
  readonly seats: readonly Seat[];
}

/** A secret is shown to whoever is called. */
export interface AnswerView {
  readonly kind: 'answer';
  readonly isMeeting: boolean;
  /** The turn runs by the clock, so no button ends it. */
  readonly isTimed: boolean;
  /** What they must then decide. */
  readonly question: Key | undefined;
  readonly answers: readonly { readonly label: Key }[];
}

export type StepView =
  | LooksView
  | RealCardsView
  | AnnouncementView
  | TalkView
  | SpeechView
  | NamingView
  | HandsView
  | DoubleVoteView
  | PickView
  | AnswerView
  | { readonly kind: 'motion'; readonly voters: number }
  | { readonly kind: 'lot'; readonly note: Key | undefined }
  | { readonly kind: 'village' | 'daybreak' | 'news' | 'lastWords' | 'watch' | 'sign' | 'end' }
  /** A host has taken over a night, and eyes are open. */
  | { readonly kind: 'sendToSleep' }
  /** A secret step, for those who may not see it. */
  | { readonly kind: 'hidden' };

function onwardFrom(live: LiveGame): Key {
  const [step, after] = [stepIn(live), stepAfter(live)];
  if (step.eyes === 'closing') return 'stage.asleep';
  if (step.eyes === 'closed' && after?.phase === 'day') return 'stage.morning';
  return after?.eyes === 'closing' ? 'village.start' : 'stage.next';
}

function announcementView(live: LiveGame): AnnouncementView {
  const step = stepIn(live);
  const goesOnAlone = wayOf(live).goesOnAlone(step);
  const called = isPrivate(step) && callerEmblem(rulesOf(live.record), step.caller);
  const hasEmblem = isPrivate(step) || (goesOnAlone && step.phase === 'night');
  return {
    kind: 'announcement',
    onward: goesOnAlone ? null : onwardFrom(live),
    emblem: hasEmblem ? called || EMBLEMS.moon : null
  };
}

function talkView(live: LiveGame, { name, onward, skip }: Step & { prompt: 'speech' }): TalkView {
  const waiting = speechesAt(live)?.waiting.length ?? 0;
  const following = stepFollowing(live.position.snapshot);
  const hasNextSpeaker = waiting > 1 || (!!following && stepOf(following).name === name);
  return {
    kind: 'talk',
    onward: isDeadSpeaking(live) ? 'day.spoken' : hasNextSpeaker ? 'day.nextSpeaker' : onward,
    hasSpeechesLeft: waiting > 0,
    skip
  };
}

function handsView(live: LiveGame, tie: Key | undefined): HandsView {
  const count = countAt(live);
  const tapped = live.progress.picks?.[0];
  const counting = tapped ?? count.next;
  return {
    kind: 'hands',
    count,
    tapped,
    counting,
    handsLeft: counting ? handsLeftFor(live, counting) : 0,
    last: counting ? undefined : count.listed.find((seat) => !count.countable.includes(seat)),
    hasBegun: Object.keys(live.progress.hands).length > 0,
    tie
  };
}

function answerView(step: Step): AnswerView {
  const { question, answers = [] } = step.prompt === 'show' ? step : {};
  return {
    kind: 'answer',
    isMeeting: step.prompt === 'meet',
    isTimed: !!step.timed,
    question,
    answers
  };
}

function looksView(live: LiveGame): LooksView {
  const isDeal = stepIn(live).prompt === 'deal';
  const hasLesson = isDeal && lessonFor(live).length > 0;
  const afterLooks =
    isDeal && live.progress.told.matched ? 'say.cards.right' : wayOf(live).afterLooks;
  return { kind: 'looks', isDeal, hasLesson, afterLooks };
}

/** The step, with whatever is secret in it. */
export function stepView(live: LiveGame): StepView {
  const step = stepIn(live);
  const task = taskAt(live);
  const goesOnAlone = wayOf(live).goesOnAlone(step);
  if (task === 'looking') return looksView(live);
  if (task === 'hearingLastWords') return { kind: 'lastWords' };
  if (task === 'sendingToSleep') return { kind: 'sendToSleep' };
  // A host calls a leaver as they would a dead role, by the clock where the rules set one.
  if (task === 'callingLeavers' && !goesOnAlone)
    return rulesOf(live.record).clock ? { kind: 'watch' } : announcementView(live);
  switch (step.prompt) {
    case 'deal':
      return realCardsView(live);
    case 'announce':
      return announcementView(live);
    case 'meet':
      return goesOnAlone ? answerView(step) : announcementView(live);
    case 'show':
    case 'whisper':
      return answerView(step);
    case 'pick':
      if (step.byLot && !goesOnAlone) return { kind: 'lot', note: step.note };
      return targetsAt(live) ? pickView(live, step) : announcementView(live);
    case 'speech':
      return talkView(live, step);
    case 'soloSpeech':
      return {
        kind: 'speech',
        mayName: !!step.awaits,
        named: live.progress.picks ?? [],
        onward: onwardAt(live)
      };
    case 'nominate':
    case 'shortlist':
      return {
        kind: step.prompt === 'nominate' ? 'nominations' : 'suspects',
        namings: namingsAt(live.position.snapshot),
        suspects: shortlistAt(live)
      };
    case 'hands':
      return task === 'askingDoubleVote'
        ? { kind: 'doubleVote', seats: seatsWithHands(live) }
        : handsView(live, step.tie);
    case 'poll':
      return { kind: 'motion', voters: countAt(live).voters };
    case 'winners':
    case 'cards':
      return { kind: 'end' };
    default:
      return { kind: step.prompt };
  }
}

/** The step as anyone may see it. */
export function publicStepView(live: LiveGame): StepView {
  const step = stepIn(live);
  const isOpen = ['looking', 'sendingToSleep'].includes(taskAt(live));
  return !isOpen && (isPrivate(step) || step.prompt === 'whisper')
    ? { kind: 'hidden' }
    : stepView(live);
}

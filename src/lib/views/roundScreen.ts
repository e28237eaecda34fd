// One private screen of a night that is passed round. It is for the eyes of the player whose look it is.
import { EMBLEMS } from '../engine/art/emblem';
import type { Role, Secret } from '../engine/cards';
import type { Game, Seat } from '../engine/game';
import { targetsOf } from '../engine/moves';
import { roleIn } from '../engine/ruleSet';
import { ableToReturn, living } from '../engine/table';
import { moveAskedBy, previewNight, type Call, type NightPreview } from '../flow/round/preview';
import { needsNoScreen } from '../flow/skipping';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
import { choiceAt, moveOf, otherChoice } from '../record/picks';
import { gameAt } from '../record/position';
import { HUNCHES, type Hunch } from '../record/replies';
import { askAgainAt, type AskAgainView } from './askAgain';
import { partsOf } from './secretParts';
import { secretAt, whisperTo } from './secrets';

export interface Question {
  readonly says: Key;
  /** The role that the player is asked as, or `null` for a decoy question. */
  readonly role: Role | null;
  /** Which of a turn's picks this is, where it has several. */
  readonly part: { readonly number: number; readonly of: number } | null;
  /** The players on the screen, of whom only `targets` can be picked. */
  readonly listed: readonly Seat[];
  readonly targets: readonly Seat[];
  readonly askAgain: AskAgainView | null;
  /** The button for picking nobody, if they may. */
  readonly nobody: Key | null;
  /** What partners have picked so far: a seat for each pick, or `null` for nobody. */
  readonly partners: readonly (Seat | null)[];
}

export interface EitherOr {
  readonly says: Key;
  /** `other` is what the reply carries. */
  readonly answers: readonly { readonly label: Key; readonly other: boolean }[];
}

export interface RoundScreenView {
  readonly notes: readonly Secret[];
  readonly question: Question | null;
  readonly eitherOr: EitherOr | null;
}

/** A decoy for players who have nothing to decide. Neither answer does anything. */
const IDLE_EITHER_OR: EitherOr = {
  says: 'round.survive',
  answers: [
    { label: 'round.no', other: false },
    { label: 'round.yes', other: false }
  ]
};

const callAt = ({ calls, screens }: NightPreview, index: number): Call | undefined =>
  calls.find((call) => call.screens.get(screens[index]?.seat ?? 0)?.includes(index));

/** The hunch that a screen asks for, if its player has no pick to make there. */
export function hunchAt(night: NightPreview, index: number): Hunch['kind'] | undefined {
  const isIdle = (at: number): boolean =>
    !!night.screens[at]?.asks &&
    night.screens[at].seat === night.screens[index]?.seat &&
    !callAt(night, at);
  const before = night.screens.slice(0, index).filter((_, at) => isIdle(at)).length;
  return isIdle(index) ? HUNCHES[before % HUNCHES.length] : undefined;
}

/** Every question of a night lists as many players, so that no finger or glow shows that it is about the dead. */
function listedIn(game: Game, ofTheDead = false): Seat[] {
  const [alive, dead] = [living(game), ableToReturn(game)];
  const hasRoomForDead = rulesOf(game).passedRound?.rounds(game)?.picksTheDead;
  const length = Math.max(alive.length, hasRoomForDead ? dead.length : 0);
  return (ofTheDead ? [...dead, ...alive] : [...alive, ...dead]).slice(0, length);
}

function questionOf(live: LiveGame, call: Call, seat: Seat, index: number): Question {
  const { step, snapshot, screens } = call;
  const game = gameAt(live.position);
  const rules = rulesOf(game);
  const { replies } = live.progress;
  const mine = screens.get(seat) ?? [];
  const { targets, mayPickNobody } = choiceAt(snapshot);
  const earlier = mine.filter((at) => at < index).flatMap((at) => replies[at]?.seat ?? []);
  // A turn's last question offers only what completes a move, or the whole round would have to start again.
  const fits = (last: Seat[]): boolean =>
    mine.length < 2 ||
    index !== mine.at(-1) ||
    !!moveOf(snapshot, { picks: [...earlier, ...last], instead: false });
  return {
    says: rules.passedRound?.question(game, step.caller ?? '') ?? 'pick.prompt',
    role: roleIn(rules, step.caller) ?? null,
    part: mine.length > 1 ? { number: mine.indexOf(index) + 1, of: mine.length } : null,
    listed: listedIn(game, step.prompt === 'pick' && step.ofTheDead),
    askAgain: askAgainAt(snapshot),
    targets: targets.filter(
      (each) => !mine.some((at) => replies[at]?.seat === each) && fits([each])
    ),
    nobody:
      mayPickNobody && fits([]) ? (step.prompt === 'pick' && step.nobody) || 'pick.nobody' : null,
    partners: call.awake.flatMap((partner): readonly (Seat | null)[] => {
      const move = moveAskedBy(partner, call, replies);
      const named = move ? targetsOf(move, rules.moves[move.type]) : [];
      return move && named.length === 0 ? [null] : named;
    })
  };
}

/** Whether the morning's whisper is secrets in the second round, which saves a third. */
export function isWhisperInSecondRound(
  live: LiveGame,
  { screens, afterNight }: NightPreview
): boolean {
  return (
    screens.at(-1)?.round === 2 &&
    stepOf(afterNight).prompt === 'whisper' &&
    !needsNoScreen(afterNight, live)
  );
}

const ANSWER_LATER: Secret = { says: 'round.answerLater', emblem: EMBLEMS.moon, seats: [] };

const ALREADY_CHOSEN: Secret = { says: 'round.alreadyChosen', emblem: EMBLEMS.moon, seats: [] };

/** What a player's first screen adds where the cards named no partners, or the night began with roles being called. */
function catchingUp(live: LiveGame, { calls }: NightPreview, seat: Seat): Secret[] {
  const game = gameAt(live.position);
  const own = calls.filter(({ awake }) => awake.includes(seat));
  const partners = live.progress.partnersUntold && rulesOf(game).passedRound?.partners(game, seat);
  const met = own.flatMap(({ step, awake }) => (step.prompt === 'meet' ? awake : []));
  return [
    ...(partners && partners.seats.some((each) => !met.includes(each)) ? [partners] : []),
    ...(own.some(({ wasAnswered }) => wasAnswered) ? [ALREADY_CHOSEN] : [])
  ];
}

function notesOf(live: LiveGame, night: NightPreview, index: number): Secret[] {
  const screen = night.screens[index];
  if (!screen) return [];
  const secrets = night.calls.flatMap(({ step, snapshot, awake, waits }): Secret[] => {
    const secret = awake.includes(screen.seat) && secretAt(snapshot);
    if (!secret) return [];
    const isAnswer = step.prompt === 'show' && !!step.silent;
    const isLate = isAnswer ? waits !== null : waits === 'turn';
    if (screen.round === 2) return isLate ? [secret] : [];
    if (isAnswer) return screen.asks ? [] : [isLate ? ANSWER_LATER : secret];
    // What they should know before they pick, such as that they are the Don now.
    return !isLate && screen.index === 0 ? partsOf(secret) : [];
  });
  if (screen.round === 1 && screen.index === 0)
    return [...catchingUp(live, night, screen.seat), ...secrets];
  const whisper =
    screen.round === 2 &&
    isWhisperInSecondRound(live, night) &&
    whisperTo(night.afterNight, screen.seat);
  return whisper ? [...secrets, ...partsOf(whisper)] : secrets;
}

function realEitherOr({ step, snapshot }: Call): EitherOr | null {
  if (step.prompt === 'pick' && step.also && otherChoice(snapshot))
    return {
      says: step.also.question,
      answers: [
        { label: 'round.no', other: false },
        { label: 'round.yes', other: true }
      ]
    };
  if (step.prompt !== 'show' || !step.question || !step.answers) return null;
  const answers = step.answers.map(({ label }, index) => ({ label, other: index === 0 }));
  return { says: step.question, answers };
}

function hunchQuestion(live: LiveGame, seat: Seat, hunch: Hunch['kind']): Question {
  const game = gameAt(live.position);
  return {
    says: `round.${hunch}`,
    role: null,
    part: null,
    listed: listedIn(game),
    targets: living(game).filter((each) => each !== seat),
    askAgain: null,
    nobody: 'round.noIdea',
    partners: []
  };
}

/** The screen that follows the first `index` replies. */
export function roundScreenView(live: LiveGame, index: number): RoundScreenView {
  const night = previewNight(live);
  const { seat = 0, hasEitherOr } = night.screens[index] ?? {};
  const [call, hunch] = [callAt(night, index), hunchAt(night, index)];
  const idle = hunch ? hunchQuestion(live, seat, hunch) : null;
  return {
    notes: notesOf(live, night, index),
    question: call?.step.prompt === 'pick' ? questionOf(live, call, seat, index) : idle,
    eitherOr: hasEitherOr ? (call && realEitherOr(call)) || IDLE_EITHER_OR : null
  };
}

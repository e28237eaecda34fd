// Works out a passed-round night by playing the called night on a copy of the game, with the replies
// so far. So the rules are asked the same questions in both, and the record gets the same moves.
import type { Game, Seat } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { isPrivate, type Step } from '../../engine/step';
import { stepOf, type GameSnapshot } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import type { LiveGame } from '../../record/liveGame';
import { choiceAt, moveOf } from '../../record/picks';
import { advance, playMove, gameAt, historyOf, type Position } from '../../record/position';
import type { Reply } from '../../record/replies';
import { moveOfNobody } from '../leavers';
import { duskBefore, screensTonight, type RoundScreen } from './layout';

/** One step of the called night, with those who would be awake for it. */
export interface Call {
  readonly step: Step;
  readonly snapshot: GameSnapshot;
  readonly awake: readonly Seat[];
  /** What is left for the second round. */
  readonly waits: 'turn' | 'answer' | null;
  /** For each player who is awake, the screens on which they make this step's move. */
  readonly screens: ReadonlyMap<Seat, readonly number[]>;
  /** The step's move was made with eyes closed, before the table began to pass the device round. */
  readonly wasAnswered: boolean;
}

export interface NightPreview {
  readonly screens: readonly RoundScreen[];
  readonly calls: readonly Call[];
  /** The first step after the night. It is right only once every reply is in. */
  readonly afterNight: GameSnapshot;
  /** Where the game goes on from. It is `null` until the players have made every move themselves. */
  readonly morning: Position | null;
}

/** The move that one player asks for, or `null` if their replies are missing or make no legal move. */
export function moveAskedBy(seat: Seat, call: Call, replies: readonly Reply[]): Move | null {
  const { step, snapshot, screens } = call;
  const own = (screens.get(seat) ?? []).map((index) => replies[index]);
  const last = own.at(-1);
  if (!last || last.skipped) return null;
  if (step.prompt === 'show') return step.answers?.at(last.other ? 0 : -1)?.move ?? null;
  return moveOf(snapshot, { picks: own.flatMap((each) => each?.seat ?? []), instead: last.other });
}

/** The move that most partners ask for. A tie goes to the latest, and the order of seats is ignored. */
function agreedMove(call: Call, replies: readonly Reply[]): Move | undefined {
  const haveAllLeft = [...call.screens.values()].every((own) =>
    own.some((at) => replies[at]?.skipped)
  );
  if (haveAllLeft) return moveOfNobody(call.snapshot);
  const moves = call.awake.flatMap((seat) => moveAskedBy(seat, call, replies) ?? []);
  const keyOf = (move: Move): string =>
    JSON.stringify({ ...move, seats: move.seats && [...move.seats].sort() });
  const votes = (move: Move): number => moves.filter((each) => keyOf(each) === keyOf(move)).length;
  const most = Math.max(...moves.map(votes));
  return moves.findLast((move) => votes(move) === most);
}

/** Any legal move, to get past a turn that is still to be picked. No screen shows what depends on it. */
function placeholder({ step, snapshot }: Call): Move | null {
  if (step.prompt === 'show') return step.answers?.[0]?.move ?? null;
  const { targets, count, mayPickNobody } = choiceAt(snapshot);
  return moveOf(snapshot, { picks: mayPickNobody ? [] : targets.slice(0, count), instead: false });
}

/** Gives each player who is awake their next unused screens, one for each pick of the step. A past step gets none. */
function callAt(snapshot: GameSnapshot, dusk: Game, unused: Map<number, RoundScreen> | null): Call {
  const step = stepOf(snapshot);
  const { caller = '' } = step;
  const rules = rulesOf(dusk);
  const awake = rules.awake(dusk, caller);
  const waits = rules.passedRound?.waits(dusk, caller) ?? null;
  const screens = new Map<Seat, number[]>();
  const call = { step, snapshot, awake, waits, screens, wasAnswered: !unused && !!step.awaits };
  if (!step.awaits || !unused) return call;

  const asks = step.prompt === 'pick';
  const [round, needed] = [waits === 'turn' ? 2 : 1, asks ? choiceAt(snapshot).count : 1];
  for (const seat of awake) {
    const own = [...unused]
      .filter(([, each]) => each.seat === seat && each.asks === asks && each.round === round)
      .map(([index]) => index)
      .slice(0, needed);
    for (const index of own) unused.delete(index);
    if (own.length === needed) screens.set(seat, own);
  }
  if (screens.size === 0) throw new Error(`The round has too few screens for ${caller}`);
  return call;
}

const isCall = (step: Step): boolean => isPrivate(step) && !!step.caller;

function playNight(live: LiveGame): NightPreview {
  const { replies } = live.progress;
  const dusk = duskBefore(live.position);
  const screens = screensTonight(live);
  const unused = new Map(screens.entries());
  const history = historyOf(live.position);
  // Turns that were called before the voice failed keep their moves, and their answers are shown again.
  const calls = history
    .slice(history.indexOf(dusk), -1)
    .filter(({ snapshot }) => isCall(stepOf(snapshot)))
    .map(({ snapshot }) => callAt(snapshot, gameAt(dusk), null));
  let isComplete = replies.length >= screens.length;
  let { position } = live;
  for (let step = stepOf(position.snapshot); step.eyes; step = stepOf(position.snapshot)) {
    let next = step.awaits ? null : advance(position);
    if (isCall(step)) {
      const call = callAt(position.snapshot, gameAt(dusk), unused);
      calls.push(call);
      if (step.awaits) {
        const agreed = agreedMove(call, replies);
        if (!agreed) isComplete = false;
        const move = agreed ?? placeholder(call);
        next = move && playMove(position, move);
      }
    }
    if (!next) throw new Error(`The night can't be passed round at ${step.name}`);
    position = next;
  }
  return { screens, calls, afterNight: position.snapshot, morning: isComplete ? position : null };
}

/** The last result is kept, because every guard and screen asks for it and it takes a whole night to work out. */
let last: { snapshot: GameSnapshot; replies: readonly Reply[]; night: NightPreview } | undefined;

export function previewNight(live: LiveGame): NightPreview {
  const [{ snapshot }, { replies }] = [live.position, live.progress];
  if (last?.snapshot !== snapshot || last.replies !== replies)
    last = { snapshot, replies, night: playNight(live) };
  return last.night;
}

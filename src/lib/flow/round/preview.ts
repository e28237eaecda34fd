// A passed-round night is the called one, played on a copy of the chart with the replies so far.
// So the rules are asked the same questions in both, and the record gets the same moves.
import type { Seat } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { isPrivate, type Step } from '../../engine/step';
import { stepOf, type GameSnapshot } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import type { LiveGame } from '../../record/liveGame';
import { choiceAt, moveOf } from '../../record/picks';
import { advance, decide, gameAt, type Position } from '../../record/position';
import type { Reply } from '../../record/replies';
import { screensOf, type RoundScreen } from './layout';

/** One step of the called night, with those who would be awake for it. */
export interface Call {
  readonly step: Step;
  readonly snapshot: GameSnapshot;
  readonly awake: readonly Seat[];
  readonly waits: 'turn' | 'answer' | null;
  /** For each of them, the screens on which they make its move. */
  readonly screens: ReadonlyMap<Seat, readonly number[]>;
}

export interface NightPreview {
  readonly screens: readonly RoundScreen[];
  readonly calls: readonly Call[];
  /** The first step after the night. It holds only once every reply is in. */
  readonly morning: Position;
}

/** The move that a player's replies come to, once they have made them all. */
export function proposal(
  { step, snapshot }: Call,
  made: readonly (Reply | undefined)[]
): Move | null {
  const last = made.at(-1);
  if (!last) return null;
  if (step.prompt === 'show') return step.answers?.at(last.other ? 0 : -1)?.move ?? null;
  return moveOf(snapshot, { picks: made.flatMap((each) => each?.seat ?? []), instead: last.other });
}

/** The most picks wins, and a tie goes to the latest. A pair is the same in either order. */
function agreed(moves: readonly Move[]): Move | undefined {
  const alike = (move: Move): string =>
    JSON.stringify({ ...move, seats: move.seats && [...move.seats].sort() });
  const backers = (move: Move): number =>
    moves.filter((each) => alike(each) === alike(move)).length;
  const most = Math.max(...moves.map(backers));
  return moves.findLast((move) => backers(move) === most);
}

/** Stands in for a move that is still to be picked. No screen shows anything that depends on it. */
function standIn({ step, snapshot }: Call): Move | null {
  if (step.prompt === 'show') return step.answers?.[0]?.move ?? null;
  const { targets, count, mayPickNobody } = choiceAt(snapshot);
  return moveOf(snapshot, { picks: mayPickNobody ? [] : targets.slice(0, count), instead: false });
}

function playThrough(dusk: Position, replies: readonly Reply[]): NightPreview {
  const game = gameAt(dusk);
  const rules = rulesOf(game);
  const screens = screensOf(game);
  const free = new Set(screens.keys());
  const calls: Call[] = [];

  /** Gives a step the player's next free screens that suit it. */
  function claim(seat: Seat, { step, snapshot, waits }: Omit<Call, 'screens'>): number[] {
    const asks = step.prompt === 'pick';
    const suits = (screen: RoundScreen | undefined): boolean =>
      screen?.seat === seat && screen.asks === asks && screen.round === (waits === 'turn' ? 2 : 1);
    const mine = [...free].filter((index) => suits(screens[index]));
    return mine.slice(0, asks ? choiceAt(snapshot).count : 1).filter((index) => free.delete(index));
  }

  let position = dusk;
  for (let step = stepOf(dusk.snapshot); step.eyes; step = stepOf(position.snapshot)) {
    const { snapshot } = position;
    let next = step.awaits ? null : advance(position);
    if (isPrivate(step) && step.caller) {
      const awake = rules.awake(game, step.caller);
      const called = {
        step,
        snapshot,
        awake,
        waits: rules.passing?.waits(game, step.caller) ?? null
      };
      const claims = awake.map((seat) => [seat, step.awaits ? claim(seat, called) : []] as const);
      const call = { ...called, screens: new Map(claims) };
      calls.push(call);
      const picked = claims.flatMap(
        ([, mine]) =>
          proposal(
            call,
            mine.map((at) => replies[at])
          ) ?? []
      );
      const move = step.awaits && (agreed(picked) ?? standIn(call));
      if (move) next = decide(position, move);
    }
    if (!next) throw new Error(`The night can't be passed round at ${step.name}`);
    position = next;
  }
  return { screens, calls, morning: position };
}

/** Every guard and screen asks for it, and it takes a whole night of transitions. */
let last: { snapshot: GameSnapshot; replies: readonly Reply[]; night: NightPreview } | undefined;

export function previewNight({ position, progress: { replies } }: LiveGame): NightPreview {
  const { snapshot } = position;
  if (last?.snapshot !== snapshot || last.replies !== replies)
    last = { snapshot, replies, night: playThrough(position, replies) };
  return last.night;
}

import { stepOf } from '../machines/game';
import { PHASE_OF } from '../machines/step';
import { advance, begin, decide, type Position } from '../record/position';
import { setupOf, type GameRecord } from '../record/record';
import { deathsOf, readMoves } from '../record/standing';
import { rulesOf } from '../rules';
import type { Cause, Foil, Game, Result, Role, Seat } from '../rules/game';
import type { Move } from '../rules/moves';
import { isFullyDealt, roleOf } from '../rules/table';

export interface Deed {
  readonly kind: 'move';
  readonly move: Move;
  /** Who made it, and as what; nobody for a move of the whole table. */
  readonly by: readonly Seat[];
  readonly role: Role | null;
  foil: Foil | null;
}

export type Happening =
  | Deed
  | { readonly kind: 'death'; readonly seat: Seat; readonly cause: Cause }
  | { readonly kind: 'title'; readonly seat: Seat; readonly title: 'don' | 'commissar' | 'vice' };

export interface Chapter {
  readonly phase: 'night' | 'day';
  readonly round: number;
  readonly happenings: Happening[];
}

/** A game with all of its secrets open. Only for one that is over, or through the gate. */
export interface Story {
  readonly players: GameRecord['players'];
  readonly chapters: readonly Chapter[];
  readonly deaths: readonly { readonly seat: Seat; readonly cause: Cause }[];
  readonly result: Result | null;
  /** The index of a move that can't be played, where the chapters stop. */
  readonly cutAt: number | null;
}

const gameAt = ({ snapshot }: Position): Game => snapshot.context.game;

function deedOf(waiting: Position, move: Move): Deed {
  const game = gameAt(waiting);
  const { name, caller } = stepOf(waiting.snapshot);
  const deed = { kind: 'move', move, foil: rulesOf(game).foil(game, move) } as const;
  if ('by' in move) return { ...deed, by: [move.by], role: null };
  const dying = name === 'lastAct' && game.lastActs[0]?.seat;
  if (dying) return { ...deed, by: [dying], role: roleOf(game, dying) };
  return caller && caller !== 'clan'
    ? { ...deed, by: rulesOf(game).awake(game, caller), role: caller }
    : { ...deed, by: [], role: null };
}

function changes(before: Game, after: Game): Happening[] {
  const deaths = after.deaths.slice(before.deaths.length);
  // A ward and the lovers are told of by the move that chose them.
  const titles = after.titles
    .slice(before.titles.length)
    .flatMap(({ seat, title }) => (title === 'ward' || title === 'lover' ? [] : { seat, title }));
  return [
    ...deaths.map(({ seat, cause }) => ({ kind: 'death', seat, cause }) as const),
    ...titles.map((title) => ({ kind: 'title', ...title }) as const)
  ];
}

/** Replays a record step by step, and notes what happened in each night and day. */
export function storyOf(record: GameRecord): Story {
  const chapters: Chapter[] = [];
  const { moves, refused } = readMoves(record.moves);
  const setup = setupOf(record);
  let position = begin(setup);

  function chapter(phase: Chapter['phase'], round: number): Happening[] {
    const begun = chapters.findLast((each) => each.phase === phase && each.round === round);
    if (!begun) chapters.push({ phase, round, happenings: [] });
    return begun?.happenings ?? chapter(phase, round);
  }

  function goTo(next: Position, move?: Move): void {
    const [before, after] = [gameAt(position), gameAt(next)];
    const byNight = PHASE_OF[stepOf(position.snapshot).name] === 'night';
    if (byNight) chapter('night', before.round);
    const made = move ? [deedOf(position, move)] : [];
    const happened = [...made, ...changes(before, after)];
    const dawn = after.news.length > before.news.length;
    if (happened.length > 0)
      chapter(byNight || dawn ? 'night' : 'day', before.round).push(...happened);
    if (dawn) {
      // A later turn can foil an earlier one, as the Doctor does the Mafia.
      const dusk = move ? rulesOf(before).play(before, move) : before;
      for (const deed of chapter('night', before.round))
        if (deed.kind === 'move') deed.foil = rulesOf(dusk).foil(dusk, deed.move);
    }
    position = next;
  }

  function passAnnouncements(): void {
    for (let next; !stepOf(position.snapshot).awaits && (next = advance(position));) goTo(next);
  }

  let cutAt = refused?.index ?? null;
  for (const [index, move] of isFullyDealt(setup) ? moves.entries() : []) {
    passAnnouncements();
    const next = decide(position, move);
    if (!next) {
      cutAt = index;
      break;
    }
    goTo(next, move);
  }
  passAnnouncements();

  const game = gameAt(position);
  // A finished game that no longer replays keeps the outcome that it had.
  const kept = !game.result && record.status === 'finished' ? record.outcome : undefined;
  return {
    players: record.players,
    chapters,
    deaths: kept?.deaths ?? deathsOf(game),
    result: kept?.result ?? game.result,
    cutAt
  };
}

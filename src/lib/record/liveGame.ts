import { faceDown, isRecorded } from '../engine/capabilities/realCards';
import { fault } from '../engine/faults';
import type { Seat, Setup } from '../engine/game';
import type { Move, Tally } from '../engine/moves';
import { takesPicks, type Step } from '../engine/step';
import { dealtTo, isFullyDealt } from '../engine/table';
import { countable, votesCast } from '../engine/votes';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import { NEWEST_FORMAT } from './format';
import { isObject } from './moves';
import { outcomeOf } from './outcome';
import { choiceAt, otherChoice } from './picks';
import {
  advanceToStep,
  begin,
  gameAt,
  playMove,
  replay,
  skipAnnouncements,
  stepId,
  type Position,
  type Refused
} from './position';
import { readProgress, writeProgress, type Progress } from './progress';
import { setupOf, type SavedGame } from './record';
import { replayRecord } from './standing';
import { awaitsToldCards } from './toldCards';

/** A game on the table: the record that it came from, and where it stands now. */
export interface LiveGame {
  readonly record: SavedGame;
  readonly position: Position;
  readonly progress: Progress;
  /** Those who have linked a phone, where the table uses phones. It lasts for the evening, so it is not saved with the game. */
  readonly phoneOwners?: readonly string[];
}

export const stepIn = ({ position }: LiveGame): Step => stepOf(position.snapshot);

/** Names the step on screen, among all the steps of the game. */
export const stepKey = ({ movesMade, snapshot }: Position): string =>
  `${movesMade}.${stepId(snapshot)}`;

/** Retells the introduction of real cards, so that undo can take back a wrong tap there too. */
export function withRealCards(deal: Setup, moves: readonly Move[]): Position {
  let position = begin(faceDown(rulesOf(deal), deal));
  // Each round makes a move or learns a role, and both run out.
  for (let made = 0; ;) {
    const { awaits, caller } = stepOf(skipAnnouncements(position).snapshot);
    const move =
      awaits === 'identify' && caller
        ? { type: awaits, role: caller, seats: dealtTo(deal, caller) }
        : moves[made++];
    const next = move && playMove(position, move);
    if (!next) return position;
    position = next;
  }
}

/** Plays these moves from the same start with other cards. It has a roll call only if this game had one. */
export function replayWithCards(
  { setup }: Position,
  roles: Setup['roles'],
  moves: readonly Move[]
): Position {
  const deal = { ...setup, roles };
  return isFullyDealt(setup) ? replay(deal, moves).position : withRealCards(deal, moves);
}

function positionOf(
  record: SavedGame,
  { told }: Progress
): { position: Position; refused: Refused | null } {
  const setup = setupOf(record);
  const { realCards } = rulesOf(record);
  if (!isFullyDealt(setup)) {
    const moves = realCards?.restore(isObject(record.progress) ? record.progress : {}) ?? [];
    const refused = record.moves.length > 0 ? { index: 0, fault: fault('notDealt') } : null;
    const position = awaitsToldCards(record, setup)
      ? begin(faceDown(rulesOf(record), setup))
      : withRealCards(setup, moves);
    return { position, refused };
  }
  const { position, refused } = replayRecord(record);
  const hadRollCall = record.deal === 'cards' && record.moderator === 'host' && !told.matched;
  const retold = hadRollCall && realCards && withRealCards(setup, position.moves);
  // It stops short where the introduction has a move that the record lacks.
  return { position: retold && isFullyDealt(gameAt(retold)) ? retold : position, refused };
}

/** Drops whatever was entered that does not fit this table: it may have come from a file. */
export function withValidEntries(live: LiveGame): LiveGame {
  const { position, progress } = live;
  const game = gameAt(position);
  const rules = rulesOf(game);
  const step = stepOf(position.snapshot);
  const { awaits } = step;
  const kind = rules.moves[awaits ?? ''];
  const { targets, count: most, mayPickNobody } = choiceAt(position.snapshot);
  const among = (seats: readonly Seat[], allowed: readonly Seat[]): boolean =>
    seats.every((seat, index) => allowed.includes(seat) && seats.indexOf(seat) === index);
  const named = (seats: readonly Seat[] | null): readonly Seat[] | null =>
    seats && among(seats, targets) ? seats : null;
  const seated = (counts: Tally): Tally =>
    Object.fromEntries(Object.entries(counts).filter(([seat]) => Number(seat) - 1 in game.roles));
  const ballot = rules.ballot(game);
  const counted =
    !!kind?.fields.tally &&
    among(Object.keys(progress.hands).map(Number), countable(ballot)) &&
    votesCast(progress.hands) <= ballot.voters;
  const hands = counted ? progress.hands : {};
  const { doubleVote } = progress;
  const doubleHands = typeof doubleVote === 'number' ? hands[doubleVote] : votesCast(hands);
  const instead = progress.instead && !!otherChoice(position.snapshot);
  const adds = step.prompt === 'pick' && !!step.also;
  const least = (adds || !instead) && mayPickNobody ? 0 : 1;
  const tappable =
    takesPicks(step) || (step.prompt === 'hands' && among(progress.picks ?? [], countable(ballot)));
  const isGoingRound = !!step.eyes && progress.passedRound;
  const picks = tappable && named(progress.picks);
  return {
    ...live,
    progress: {
      ...progress,
      picks: picks && picks.length >= least && picks.length <= most ? picks : null,
      instead,
      shortlist: named(progress.shortlist),
      hands,
      doubleVote: ballot.doubleVoter && doubleHands ? doubleVote : null,
      replies: isGoingRound ? progress.replies : [],
      lookOpen: isGoingRound && progress.lookOpen,
      looks: seated(progress.looks),
      secondLooks: seated(progress.secondLooks)
    }
  };
}

/** Replays a save and goes on to its stored step. A damaged one stops after its last good move. */
export function resume(record: SavedGame): { live: LiveGame; refused: Refused | null } {
  const rules = rulesOf(record);
  const stored = readProgress(rules, record.progress);
  const { position, refused } = positionOf(record, stored);
  const progress = refused
    ? readProgress(rules, {
        marks: stored.marks,
        passedRound: stored.passedRound,
        told: stored.told,
        ...stored.customs
      })
    : stored;
  // A finished game opens at its end even with no stored step, or saving it would unfinish it.
  const from = record.status === 'finished' && !refused ? skipAnnouncements(position) : position;
  const step = awaitsToldCards(record, position.setup) ? undefined : progress.step;
  return {
    live: withValidEntries({ record, position: advanceToStep(from, step), progress }),
    refused
  };
}

export function recordOf({ record, position, progress }: LiveGame, updatedAt: string): SavedGame {
  const game = gameAt(position);
  const rules = rulesOf(game);
  const moves = position.moves.filter(isRecorded);
  const dealt = isFullyDealt(game);
  const result = stepOf(position.snapshot).phase === 'end' ? game.result : null;
  return {
    ...record,
    format: NEWEST_FORMAT,
    options: game.options,
    players: record.players.map((player, index) => ({
      ...player,
      role: game.roles[index] ?? null
    })),
    ...(game.deck && { deck: dealt ? undefined : game.deck }),
    ...(game.spare && { spare: game.spare }),
    moves: dealt ? moves : [],
    updatedAt,
    status: result ? 'finished' : 'playing',
    outcome: result ? outcomeOf(result, game) : undefined,
    progress: {
      ...writeProgress(progress),
      ...rules.realCards?.keep(dealt ? [] : moves),
      step: stepId(position.snapshot)
    }
  };
}

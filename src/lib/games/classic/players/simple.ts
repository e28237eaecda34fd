// The players of docs/code/figures.md. They go by side and ability, so they play a table's own roles too.
import type { Draw } from '../../../engine/chance';
import { nothingKnown, pickByWishes, type Wish } from '../../../engine/common/simplePlayers';
import type { Seat } from '../../../engine/game';
import { moveNaming } from '../../../engine/moves';
import type { Decide } from '../../../engine/ruleSet';
import { living, titled } from '../../../engine/table';
import { abilityOf } from '../abilities';
import { sideAt, traitsOf } from '../roles/roles';
import { SIDES, type SideId } from '../roles/traits';
import { shooter } from '../rules/deaths';
import type { Game, Names } from '../rules/facts';
import { MOVES, type Move } from '../rules/moves';
import { awake, targetsFor, turnNow } from '../rules/night';
import { openTurn } from '../rules/takeTurn';
import type { Turn } from '../rules/turns';
import { ballot } from '../rules/vote';
import { foundByMafia, isKnownFriend, isVouchedFor, speakUp } from './knowledge';

/** After so many attacks on one player, killers look elsewhere: they may be immune. */
const MOST_TRIES = 2;

/** After so many rounds with no death, a table that is split down the middle agrees on a draw. */
const STALEMATE = 10;

const timesPicked = ({ taken }: Game, { role }: Turn, seat: Seat): number =>
  taken.filter((turn) => turn.role === role && turn.picked.includes(seat)).length;

export function moveIn({ awaits, role }: Turn, seats: readonly Seat[]): Move {
  const move = moveNaming(awaits, MOVES[awaits], seats, role);
  if (!move) throw new Error(`${role} has too few players to pick from`);
  return move as Move;
}

function sparingLover(game: Game, holders: readonly Seat[]): Wish[] {
  const lovers = titled(game, 'lover');
  return lovers.some((seat) => holders.includes(seat)) ? [(seat) => !lovers.includes(seat)] : [];
}

export function simple(draw: Draw): Decide<Names> {
  const known = nothingKnown();
  const isAccused: Wish = (seat) => known.accused.has(seat);
  const isExposed: Wish = (seat) => known.exposed.has(seat);
  const isUncleared: Wish = (seat) => !known.cleared.has(seat);

  /** Whom a side would harm. */
  function enemies(game: Game, side: SideId, isWorthIt: Wish = () => true): Wish[] {
    if (side !== 'mafia' && side !== 'maniac') return [isAccused, isUncleared];
    const found = side === 'mafia' ? foundByMafia(game) : [];
    return [
      (seat) => sideAt(game, seat) !== side,
      (seat) => (isExposed(seat) || found.includes(seat)) && isWorthIt(seat)
    ];
  }

  /** Whom a side would shield. The town's shields are on an exposed investigator every other night or so. */
  function friends(game: Game, side: SideId): Wish[] {
    if (side === 'mafia') return [(seat) => sideAt(game, seat) === side];
    return [(seat) => !isAccused(seat), ...(draw(2) === 0 ? [isExposed] : [])];
  }

  function wishesOf(game: Game, turn: Turn): Wish[] {
    const { side } = traitsOf(game, turn.role);
    switch (abilityOf(turn).simplePlayer.picks) {
      case 'victim':
        return [
          ...sparingLover(game, awake(game, turn.role)),
          ...enemies(game, side, (seat) => timesPicked(game, turn, seat) < MOST_TRIES)
        ];
      case 'enemy':
        return enemies(game, side);
      case 'friend':
      case 'lostFriend':
        return friends(game, side);
      case 'unchecked': {
        const allies = awake(game, side === 'mafia' ? 'mafia' : turn.role);
        const seen = game.answers.filter(({ role, saw }) => saw && role === turn.role);
        const old = new Set([...allies, ...seen.map(({ seat }) => seat)]);
        return [(seat) => !old.has(seat)];
      }
      case 'anyone':
        return [];
    }
  }

  /** A pick that can't be had again, or that could be fatal, waits for a good reason. */
  function worthPicking(game: Game, turn: Turn): Seat[] {
    const { side, backfires } = traitsOf(game, turn.role);
    const seats = targetsFor(game, turn);
    if (abilityOf(turn).simplePlayer.picks === 'lostFriend')
      return seats.filter((seat) => isKnownFriend(game, side, seat));
    return backfires && turn.ability === 'kill' ? seats.filter(isAccused) : seats;
  }

  function atNight(game: Game, turn: Turn): Move {
    const { picks, simplePlayer } = abilityOf(turn);
    const choose = (seats: Seat[]): Seat | null => pickByWishes(seats, wishesOf(game, turn), draw);
    if (simplePlayer.move) return simplePlayer.move(game, openTurn(game, turn), choose);
    const seats = worthPicking(game, turn);
    const picked: Seat[] = [];
    for (let count = 0; count < picks.count; count++) {
      const seat = choose(seats.filter((each) => !picked.includes(each)));
      if (seat) picked.push(seat);
    }
    return moveIn(turn, picked);
  }

  /** The table votes as one, unless it turns on killers who have the hands to resist. */
  function byDay(game: Game): Move {
    speakUp(game, known);
    const { candidates, voters } = ballot(game);
    const wishes: Wish[] = [isAccused, isUncleared, (seat) => !isVouchedFor(game, seat)];
    const suspect = pickByWishes(candidates, wishes, draw) ?? 0;
    const side = sideAt(game, suspect);
    const isAlly: Wish = (seat) => sideAt(game, seat) === side;
    const allies = SIDES[side].camp === 'killers' ? living(game).filter(isAlly).length : 0;
    const rival = allies * 2 >= voters && candidates.find((seat) => !isAlly(seat));
    if (!rival) return { type: 'vote', tally: { [suspect]: voters } };
    const lastDeath = game.deaths.at(-1)?.round ?? 0;
    if (game.round - lastDeath >= STALEMATE) return { type: 'declare', side: 'draw' };
    return { type: 'vote', tally: { [suspect]: voters - allies, [rival]: allies } };
  }

  return (game, type) => {
    if (type === 'vote') return byDay(game);
    if (type === 'blast') {
      const seat = shooter(game) ?? 0;
      return { type, target: pickByWishes(living(game), enemies(game, sideAt(game, seat)), draw) };
    }
    const turn = turnNow(game);
    if (!turn) throw new Error(`No step waits for ${type}`);
    return atNight(game, turn);
  };
}

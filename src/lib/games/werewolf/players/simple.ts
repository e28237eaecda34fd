// The players of docs/code/figures.md.
import { drawOne, type Draw } from '../../../engine/chance';
import { nothingKnown, pickByWishes, type Wish } from '../../../engine/common/simplePlayers';
import type { Seat } from '../../../engine/game';
import type { Decide } from '../../../engine/ruleSet';
import { living, titled } from '../../../engine/table';
import { lastActNow } from '../rules/deaths';
import type { Game, Names } from '../rules/facts';
import type { Move } from '../rules/moves';
import { actors, countFor, targetsFor, turnNow, type TurnNow } from '../rules/night';
import { isWolf } from '../rules/village';
import { ballot, voters } from '../rules/vote';
import { growledAt, isVouchedFor, speakUp } from './knowledge';

export function simple(draw: Draw): Decide<Names> {
  const known = nothingKnown();
  const isAccused: Wish = (seat) => known.accused.has(seat);
  const isExposed: Wish = (seat) => known.exposed.has(seat);
  const isUncleared: Wish = (seat) => !known.cleared.has(seat);

  /** Whom these players would harm. Nobody harms themselves, or their lover. */
  function enemies(game: Game, by: readonly Seat[]): Wish[] {
    const lovers = titled(game, 'lover');
    const spared = lovers.some((seat) => by.includes(seat)) ? [...by, ...lovers] : by;
    const isOther: Wish = (seat) => !spared.includes(seat);
    return by.some((seat) => isWolf(game, seat))
      ? [isOther, (seat) => !isWolf(game, seat), isExposed]
      : [isOther, isAccused, isUncleared];
  }

  /** Whom these players would help. The village's shield is on an exposed Seer every other night or so. */
  function friends(game: Game, by: readonly Seat[]): Wish[] {
    if (by.some((seat) => isWolf(game, seat))) return [(seat) => isWolf(game, seat)];
    return [(seat) => !isAccused(seat), ...(draw(2) === 0 ? [isExposed] : [])];
  }

  function wishesOf(game: Game, { role, turn }: TurnNow): Wish[] {
    const by = actors(game, role);
    switch (turn.simplePlayer.picks) {
      case 'enemy':
        return enemies(game, by);
      case 'friend':
        return friends(game, by);
      case 'unchecked': {
        const seen = game.answers.flatMap((answer) => (answer.role === role ? answer.seat : []));
        return [(seat) => !by.includes(seat) && !seen.includes(seat), isUncleared];
      }
      case 'anyone':
        return [];
    }
  }

  function atNight(game: Game, now: TurnNow): Move {
    const { role, turn } = now;
    const wishes = wishesOf(game, now);
    const choose = (seats: Seat[]): Seat | null => pickByWishes(seats, wishes, draw);
    if (turn.simplePlayer.move) return turn.simplePlayer.move(game, choose, draw);
    const seats: Seat[] = [];
    for (let left = countFor(game, now); left > 0; left--)
      seats.push(choose(targetsFor(game, role).filter((seat) => !seats.includes(seat))) ?? 0);
    return { type: 'act', role, seats };
  }

  /** The table votes as one, unless it turns on a wolf when the wolves have the hands to resist. */
  function vote(game: Game): Move {
    speakUp(game, known);
    const { candidates, doubleVoter } = ballot(game);
    const nearBear = growledAt(game);
    const wishes: Wish[] = [
      isAccused,
      isUncleared,
      (seat) => !isVouchedFor(game, seat),
      (seat) => nearBear.includes(seat)
    ];
    const suspect = pickByWishes(candidates, wishes, draw) ?? 0;
    const hands = voters(game);
    const wolves = isWolf(game, suspect) ? hands.filter((seat) => isWolf(game, seat)).length : 0;
    const rival = wolves * 2 >= hands.length && candidates.find((seat) => !isWolf(game, seat));
    if (!rival) return { type: 'vote', tally: { [suspect]: hands.length } };
    const sheriff = doubleVoter && (isWolf(game, doubleVoter) ? rival : suspect);
    const tally = { [suspect]: hands.length - wolves, [rival]: wolves };
    return { type: 'vote', tally, ...(sheriff && { sheriff }) };
  }

  function lastAct(game: Game): Move {
    const last = lastActNow(game);
    if (!last) throw new Error('No step waits for act');
    const { role, seat, act } = last;
    const seats = act.picksSeveral
      ? living(game).filter(isAccused)
      : [pickByWishes(living(game), enemies(game, [seat]), draw) ?? 0];
    return { type: 'act', role, seats };
  }

  return (game, type) => {
    const sheriff = game.sheriff ? [game.sheriff] : [];
    const among = (seats: readonly Seat[], wishes: Wish[]): Seat =>
      pickByWishes(seats, wishes, draw) ?? drawOne(living(game), draw);
    if (type === 'vote') return vote(game);
    if (type === 'elect') return { type, target: among(living(game), friends(game, sheriff)) };
    if (type === 'settle')
      return { type, target: among(game.tie?.seats ?? [], enemies(game, sheriff)) };
    const now = turnNow(game);
    return now ? atNight(game, now) : lastAct(game);
  };
}

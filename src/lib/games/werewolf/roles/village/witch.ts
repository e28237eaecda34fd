import { picture } from '../../../../engine/art/emblem';
import { shuffled } from '../../../../engine/chance';
import type { Fault } from '../../../../engine/faults';
import type { Seat } from '../../../../engine/game';
import { firstOrNobody } from '../../../../engine/players';
import { living, livingAs } from '../../../../engine/table';
import type { Game } from '../../rules/facts';
import type { TurnMove } from '../../rules/moves';
import { attacked, isWolf, pickedOn, turnOn } from '../../rules/village';
import { word } from '../../words';
import type { Definition } from '../role';

const POTIONS = ['cure', 'poison'] as const;
type Potion = (typeof POTIONS)[number];

const givenIn = (move: TurnMove | undefined, potion: Potion): Seat | null =>
  move?.type === 'brew' ? move[potion] : null;

const has = ({ taken }: Game, potion: Potion): boolean =>
  !taken.some(({ move }) => givenIn(move, potion));

export const curedTonight = (game: Game): Seat | null =>
  givenIn(turnOn(game, 'witch')?.move, 'cure');

const curable = (game: Game): Seat[] => (has(game, 'cure') ? attacked(game) : []);

function poisonable(game: Game): Seat[] {
  const victims = attacked(game);
  return has(game, 'poison') ? living(game).filter((seat) => !victims.includes(seat)) : [];
}

/** One button cures a single victim. With several, she taps the one to cure. */
const mustTapToCure = (game: Game): boolean => curable(game).length > 1;

function moveFrom(game: Game, picks: readonly Seat[], isCureOn: boolean): TurnMove | null {
  const victims = curable(game);
  if (isCureOn && victims.length !== 1) return null;
  const cured = isCureOn ? victims : picks.filter((seat) => victims.includes(seat));
  const poisoned = picks.filter((seat) => !victims.includes(seat));
  if (cured.length > 1 || poisoned.length > 1) return null;
  return { type: 'brew', poison: poisoned[0] ?? null, cure: cured[0] ?? null };
}

function objection(game: Game, move: TurnMove): Fault | null {
  const [cure, poison] = [givenIn(move, 'cure'), givenIn(move, 'poison')];
  if (cure !== null && !has(game, 'cure')) return { says: word('fault.noCure'), values: {} };
  if (cure !== null && !attacked(game).includes(cure))
    return { says: word('fault.notAttacked'), values: { seat: cure } };
  return poison !== null && !poisonable(game).includes(poison)
    ? { says: word('fault.attacked'), values: { seat: poison } }
    : null;
}

export const witch: Definition = {
  side: 'village',
  emblem: picture('pointy-hat'),
  finePrint: word('book.role.witch'),
  turn: {
    nights: 'every',
    move: 'brew',
    screen: {
      prompt: 'pick',
      also: { field: 'cure', offer: word('pick.cure'), question: word('round.cure') },
      nobody: word('pick.noPoison'),
      confirm: word('pick.poison')
    },
    otherScreen: {
      when: 'She could cure one of several',
      isNeeded: mustTapToCure,
      screen: {
        prompt: 'pick',
        upTo: 2,
        nobody: word('pick.noPotion'),
        confirmByField: { cure: word('pick.cureOf'), poison: word('pick.poison') }
      }
    },
    whom: (game) => [...(mustTapToCure(game) ? curable(game) : []), ...poisonable(game)],
    isSpent: (game) => !has(game, 'cure') && !has(game, 'poison'),
    hasChoice: (game) => curable(game).length > 0 || poisonable(game).length > 0,
    toldFirst(game) {
      const seats = attacked(game);
      if (seats.length === 0) return { says: word('secret.noVictim'), seats, gesture: 'shake' };
      const howToTap = has(game, 'poison') ? 'secret.victimsToTap' : 'secret.victimsToCure';
      const says = word(mustTapToCure(game) ? howToTap : 'secret.victims');
      return { says, seats, gesture: 'point' };
    },
    moveFrom,
    objection,
    passedRound: 'second',
    words: {
      ask: word('say.ask.brew'),
      askPassedRound: word('round.poison'),
      marker: word('marker.poison'),
      story(move) {
        const poisons = !!givenIn(move, 'poison');
        if (!givenIn(move, 'cure')) return poisons && word('story.witch.poison');
        return word(poisons ? 'story.witch.both' : 'story.witch.cure');
      }
    },
    simplePlayer: {
      picks: 'enemy',
      // She cures the first victim of her own side, and after that poisons a suspect.
      move(game, choose) {
        const [own = 0] = livingAs(game, 'witch');
        const cure = curable(game).find((seat) => isWolf(game, seat) === isWolf(game, own));
        if (has(game, 'cure')) return { type: 'brew', poison: null, cure: cure ?? null };
        return {
          type: 'brew',
          poison: choose(poisonable(game).filter((seat) => seat !== own)),
          cure: null
        };
      },
      randomMove(game, draw) {
        const maybe = (seats: Seat[]): Seat | null =>
          draw(2) === 0 ? firstOrNobody(shuffled(seats, draw), draw) : null;
        return { type: 'brew', poison: maybe(poisonable(game)), cure: maybe(curable(game)) };
      }
    }
  },
  stopsAttack: (game, seat) => curedTonight(game) === seat && word('story.foil.cured'),
  killsAtDawn: (game) => pickedOn(game, 'witch').map((seat) => ({ seat, cause: 'poison' })),
  marks: (game, seat) =>
    livingAs(game, 'witch').includes(seat) ? POTIONS.filter((potion) => has(game, potion)) : [],
  onCard: (game) =>
    POTIONS.flatMap((potion) =>
      has(game, potion) ? [] : { says: word(`secret.${potion}Used`), seats: [] }
    )
};

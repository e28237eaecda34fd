import type { Seat } from '../../../engine/game';
import { firstOrNobody } from '../../../engine/players';
import type { RoleId } from '../roles/library';
import type { Game } from '../rules/facts';
import type { NightMove } from '../rules/moves';
import { allowedByTraits, hasFailed, inEffect, type OpenTurn } from '../rules/taken';
import { word } from '../words';
import type { Ability } from './ability';

const cures = (move: NightMove): boolean => move.type === 'brew' && move.heal;
const poisons = (move: NightMove): boolean => move.type === 'brew' && !!move.poison;

const hasCure = ({ taken }: Game, role: RoleId): boolean =>
  !taken.some((turn) => turn.role === role && cures(turn.move));
const hasPoison = ({ taken }: Game, role: RoleId): boolean =>
  !taken.some((turn) => turn.role === role && poisons(turn.move));

/** The Mafia's victim, as the Witch is shown it. */
export function victimShown(game: Game, witch: OpenTurn): Seat | null {
  const attack = inEffect(game).find(({ move }) => move.type === 'attack');
  return attack && !hasFailed(witch) ? attack.target : null;
}

const mayCure = (game: Game, witch: OpenTurn): boolean =>
  hasCure(game, witch.role) && victimShown(game, witch) !== null;

/** The Witch's two potions. The player whom she picks is poisoned. */
export const brew: Ability = {
  picks: {
    count: 1,
    move: 'brew',
    whom: (game, role) => (hasPoison(game, role) ? allowedByTraits(game, role) : []),
    screen: {
      also: { field: 'heal', offer: word('pick.cure'), question: word('round.cure') },
      nobody: word('pick.noPoison'),
      askAgain: {
        question: word('pick.poisonAttacked'),
        questionWithExtra: word('pick.poisonCured'),
        yes: word('pick.poisonAnyway')
      }
    },
    toldFirst(game, turn) {
      const victim = victimShown(game, turn);
      return victim
        ? { says: word('secret.victim'), seats: [victim], gesture: 'point' }
        : { says: word('secret.noVictim'), seats: [], gesture: 'shake' };
    },
    objection: (game, turn, move) =>
      cures(move) && !mayCure(game, turn)
        ? { says: word(hasCure(game, turn.role) ? 'fault.noVictim' : 'fault.noCure'), values: {} }
        : null,
    isSpent: (game, role) => !hasCure(game, role) && !hasPoison(game, role)
  },
  effect: {
    attack: (_, target) => ({ target, cause: 'poison', kind: 'poison' }),
    shield: {
      says: word('story.foil.cured'),
      stops: ({ cause }, { move }) => cause === 'mafia' && cures(move)
    }
  },
  simplePlayer: {
    picks: 'victim',
    move(game, turn, choose) {
      if (hasCure(game, turn.role))
        return { type: 'brew', heal: mayCure(game, turn), poison: null };
      const others = allowedByTraits(game, turn.role).filter(
        (seat) => !turn.holders.includes(seat)
      );
      return { type: 'brew', heal: false, poison: choose(others) };
    },
    randomMove: (game, turn, seats, draw) => ({
      type: 'brew',
      heal: draw(2) === 0 && mayCure(game, turn),
      poison: draw(2) === 0 ? firstOrNobody(seats, draw) : null
    })
  },
  words: {
    ask: word('say.ask.brew'),
    askPassedRound: word('round.poison'),
    confirm: word('pick.brew'),
    marker: word('marker.brew'),
    extraMarker(game, own) {
      const victim = cures(own.move) && victimShown(game, own);
      return victim ? { name: word('marker.cure'), seats: [victim] } : null;
    },
    story(move) {
      if (!cures(move)) return word('story.brew.poison');
      return word(poisons(move) ? 'story.brew.both' : 'story.brew.cure');
    },
    onCard: (game, { id, emblem }) =>
      [
        ...(hasCure(game, id) ? [] : [word('secret.cureUsed')]),
        ...(hasPoison(game, id) ? [] : [word('secret.poisonUsed')])
      ].map((says) => ({ says, emblem, seats: [] }))
  },
  help: {
    rule: word('rule.brew'),
    lesson: { rank: 5, says: word('say.how.brew') },
    firstNight: { called: word('firstNight.brew'), passed: word('firstNight.round.brew') },
    inEditor: null,
    idle: null
  }
};

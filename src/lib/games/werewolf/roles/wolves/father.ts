import { picture } from '../../../../engine/art/emblem';
import type { Seat } from '../../../../engine/game';
import type { Game } from '../../rules/facts';
import { ableAs, becomeWolves, isWolf, pickedOn } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';
import { isShielded } from '../village/defender';
import { hasLifeToLose } from '../village/elder';

const packsVictim = (game: Game): Seat[] => [...pickedOn(game, 'werewolf')];

const bitten = ({ taken }: Game): Seat[] =>
  taken.flatMap(({ role, picked }) => (role === 'father' ? picked : []));

const resists = (game: Game, seat: Seat): boolean =>
  ableAs(game, 'elder').includes(seat) && (isShielded(game, seat) || hasLifeToLose(game, seat));

export const father: Definition = {
  side: 'wolves',
  emblem: picture('fangs'),
  finePrint: word('book.role.father'),
  turn: {
    ...picking('father', { nobody: word('pick.notTonight') }),
    nights: 'every',
    whom: packsVictim,
    isSpent: (game) => bitten(game).length > 0,
    toldFirst: (game) => ({
      says: word('secret.packsVictim'),
      seats: packsVictim(game),
      gesture: 'point'
    }),
    effect(game, { picked: [seat] }) {
      if (!seat || resists(game, seat)) return game;
      const attacks = game.attacks.filter((attack) => attack.seat !== seat);
      return becomeWolves({ ...game, attacks }, [seat]);
    },
    foil: (game, { picked: [seat = 0] }) => !isWolf(game, seat) && word('story.foil.resisted'),
    bringsLook: true,
    passedRound: 'second',
    simplePlayer: { picks: 'anyone' }
  },
  onCard: (game) =>
    bitten(game).length > 0 ? [{ says: word('secret.bitten'), seats: bitten(game) }] : []
};

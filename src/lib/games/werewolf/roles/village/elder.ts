import { picture } from '../../../../engine/art/emblem';
import type { Seat } from '../../../../engine/game';
import { living } from '../../../../engine/table';
import type { Cause, Game } from '../../rules/facts';
import { isWolf } from '../../rules/village';
import { word } from '../../words';
import type { Definition } from '../role';

const BY_THE_VILLAGE: readonly Cause[] = ['vote', 'poison', 'shot'];

export const hasLifeToLose = (game: Game, holder: Seat): boolean =>
  game.options.elderLives > 1 && !game.wounded.includes(holder);

export const elder: Definition = {
  side: 'village',
  emblem: picture('beard'),
  ruleOnCard({ elderLives, elderRevenge }) {
    if (elderLives > 1) return !elderRevenge && word('does.elder.onlyLives');
    return word(elderRevenge ? 'does.elder.onlyRevenge' : 'does.elder.neither');
  },
  survivesAttack: (game, holder) =>
    hasLifeToLose(game, holder) ? { ...game, wounded: [...game.wounded, holder] } : null,
  onOwnDeath(game, { cause }) {
    if (!game.options.elderRevenge || !BY_THE_VILLAGE.includes(cause)) return game;
    const villagers = living(game).filter((seat) => !isWolf(game, seat));
    return { ...game, powerless: [...game.powerless, ...villagers] };
  },
  marks: (game, seat) => (game.wounded.includes(seat) ? ['wounded'] : [])
};

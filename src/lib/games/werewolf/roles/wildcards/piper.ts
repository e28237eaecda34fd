import { picture } from '../../../../engine/art/emblem';
import type { Seat } from '../../../../engine/game';
import { entitle, isAlive, livingAs, titled } from '../../../../engine/table';
import type { Game } from '../../rules/facts';
import { isWolf, otherPlayers } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';

function uncharmed(game: Game, holders: readonly Seat[]): Seat[] {
  const charmed = titled(game, 'charmed');
  return otherPlayers(game, holders).filter((seat) => !charmed.includes(seat));
}

/** A Piper who has become a wolf neither charms nor wins alone. */
export const piper: Definition = {
  side: 'village',
  emblem: picture('pan-flute'),
  finePrint: word('book.role.piper'),
  turn: {
    ...picking('piper', { upTo: 2, nobody: 'pick.nobody' }),
    nights: 'every',
    whom: uncharmed,
    count: 2,
    isSpent: (game) => livingAs(game, 'piper').every((seat) => isWolf(game, seat)),
    effect: (game, { picked }) => entitle(game, 'charmed', ...picked),
    bringsLook: true,
    simplePlayer: { picks: 'anyone' }
  },
  gathers: 'charmed',
  playsAlone: true,
  winsAlone: (game, holder) =>
    isAlive(game, holder) && !isWolf(game, holder) && uncharmed(game, [holder]).length === 0,
  onCard(game) {
    const seats = titled(game, 'charmed');
    return seats.length > 0 ? [{ says: word('secret.charmedSoFar'), seats }] : [];
  }
};

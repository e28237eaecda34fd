// News for a few players, which is told so that nobody else learns who had it, or whether anyone did.
import type { Secret } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import { livingAs } from '../../../engine/table';
import { SIDES } from '../roles/cards';
import { LIBRARY } from '../roles/library';
import { modelOf } from '../roles/wildcards/wildchild';
import { TITLES, type Game, type Group } from '../rules/facts';
import { awake } from '../rules/night';
import { isWolf, livingWolves, turnOn } from '../rules/village';
import { word } from '../words';

export function groupSecret(game: Game, group: Group): Secret | null {
  const seats = awake(game, group);
  const { emblem } = group === 'lovers' ? TITLES.lover : TITLES.charmed;
  return seats.length > 0
    ? { says: word(`secret.${group}`), emblem, seats, gesture: 'touch' }
    : null;
}

/** A new wolf and the rest of the pack all read the same words, and with a host they see one another. */
export const newWolvesSecret = (game: Game): Secret | null =>
  game.newWolves.length > 0
    ? {
        says: word('secret.wolvesNow'),
        emblem: SIDES.wolves.emblem,
        seats: livingWolves(game),
        gesture: 'touch'
      }
    : null;

/** A Wild Child who has lost their powers may not know it, and must be kept from waking with the wolves. */
export function wildChildSecret(game: Game): Secret | null {
  const seats = livingAs(game, 'wildchild').filter((child) =>
    game.deaths.some(({ seat, round }) => seat === modelOf(game, child) && round === game.round)
  );
  const [child] = seats;
  if (!child) return null;
  const { emblem } = LIBRARY.wildchild;
  return isWolf(game, child)
    ? { says: word('secret.modelDied'), emblem, seats, gesture: 'touch' }
    : { says: word('secret.modelDiedInVain'), emblem, seats, gesture: 'shake' };
}

/** With no host, one private look at the night's end tells a player all of the night's news for them. */
export function newsFor(game: Game, seat: Seat): Secret | null {
  const news = [
    newWolvesSecret(game),
    turnOn(game, 'cupid') && groupSecret(game, 'lovers'),
    turnOn(game, 'piper')?.picked.length ? groupSecret(game, 'charmed') : null
  ].flatMap((secret) => (secret?.seats.includes(seat) ? secret : []));
  return news.reduceRight<Secret | null>(
    (also, secret) => ({ ...secret, ...(also && { also }) }),
    null
  );
}

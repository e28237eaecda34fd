import { cardSecret, TOWN, type Secret } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import type { Secrets } from '../../../engine/ruleSet';
import { isAlive, pickedTonight, titled, titlesOf } from '../../../engine/table';
import { card, sideAt } from '../rules/cards';
import type { Game, Names } from '../rules/facts';
import { awake, traitorSawCard } from '../rules/night';
import { failedShots, picks } from './picks';
import { CLAN, roleCalled, TITLES } from '../rules/roles';
import { holder, mayAppointVice } from '../rules/titles';
import { word } from '../words';

function commissarAnswer(game: Game): Secret | null {
  const seats = pickedTonight(game, 'shoot');
  if (!seats[0]) return null;
  if (sideAt(game, seats[0]) !== 'town')
    return {
      says: word('secret.notTown'),
      emblem: roleCalled('mafioso').emblem,
      seats,
      gesture: 'thumbDown'
    };
  return mayAppointVice(game)
    ? { says: word('secret.vice'), emblem: TITLES.vice.emblem, seats, gesture: 'salute' }
    : { says: word('secret.town'), emblem: TOWN.emblem, seats, gesture: 'thumbUp' };
}

function traitorAnswer(game: Game): Secret | null {
  const [seat] = pickedTonight(game, 'peek');
  if (!seat) return null;
  return traitorSawCard(game)
    ? cardSecret(seat, card(game, seat, titlesOf(game, seat)))
    : { says: word('secret.hidden'), emblem: TITLES.ward.emblem, seats: [seat], gesture: 'shrug' };
}

function clanAnswer(game: Game): Secret {
  const don: Secret = {
    says: word('secret.don'),
    emblem: TITLES.don.emblem,
    seats: awake(game, 'don'),
    gesture: 'point'
  };
  return game.round === 0
    ? { says: word('secret.clan'), emblem: CLAN.emblem, seats: awake(game, 'clan'), also: don }
    : don;
}

/** An heir is told in the night after the last Don's death. */
function knowsHeIsDon(game: Game, seat: Seat): boolean {
  const wasDon = (each: Seat): boolean =>
    game.roles[each - 1] === 'don' || titled(game, 'don').includes(each);
  const diedToday = game.deaths.some((death) => death.round === game.round && wasDon(death.seat));
  return holder(game, 'don') === seat && !diedToday;
}

export const secrets: Secrets<Names> = {
  at({ game, step: { name, caller } }) {
    if (name === 'mourning')
      return {
        says: word('secret.promoted'),
        emblem: TITLES.commissar.emblem,
        seats: titled(game, 'commissar'),
        gesture: 'touch'
      };
    if (caller === 'commissar') return commissarAnswer(game);
    if (caller === 'traitor') return traitorAnswer(game);
    return caller === 'clan' ? clanAnswer(game) : null;
  },
  known(game, seat) {
    const seats = titled(game, 'ward').filter((ward) => isAlive(game, ward));
    return holder(game, 'mayor') === seat && seats.length > 0
      ? [{ says: word('secret.ward'), emblem: TITLES.ward.emblem, seats }]
      : [];
  },
  playsAs: (game, seat) => (knowsHeIsDon(game, seat) ? roleCalled('don') : null),
  picks,
  failedShots,
  titles(game, seat) {
    const titles = titlesOf(game, seat);
    return titles.includes('commissar') ? titles.filter((title) => title !== 'vice') : titles;
  }
};

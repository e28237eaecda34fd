import { cardSecret, TOWN, type Secret } from '../../engine/cards';
import type { Secrets } from '../../engine/ruleSet';
import { pickedTonight, titled, titlesOf } from '../../engine/table';
import { card, sideAt } from './cards';
import type { Game, Names } from './facts';
import { awake, traitorSawCard } from './night';
import { failedShots, picks } from './picks';
import { CLAN, roleCalled, TITLES } from './roles';
import { mayAppointVice } from './titles';
import { word } from './words';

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

const clanAnswer = (game: Game): Secret =>
  game.round === 0
    ? { says: word('secret.clan'), emblem: CLAN.emblem, seats: awake(game, 'clan') }
    : {
        says: word('secret.don'),
        emblem: TITLES.don.emblem,
        seats: awake(game, 'don'),
        gesture: 'point'
      };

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
  picks,
  failedShots,
  titles(game, seat) {
    const titles = titlesOf(game, seat);
    return titles.includes('commissar') ? titles.filter((title) => title !== 'vice') : titles;
  }
};

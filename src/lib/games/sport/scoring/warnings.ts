import { rounded, sumOf, type Remark } from '../../../engine/capabilities/scoring';
import { word } from '../words';
import { sideAt, type Scored } from './points';

/** ФСМ sets these limits on a judge's awards. */
const MOST = { winner: 0.7, loser: 0.4, players: 5, inAll: 1.2 };

function overLimits(game: Scored): (Remark | false)[] {
  const awards = Object.entries(game.awards)
    .map(([seat, points]) => ({ seat: Number(seat), points }))
    .filter(({ points }) => points > 0);
  if (game.sheet.side === 'draw')
    return [awards.length > 0 && { says: word('limit.draw'), values: {} }];
  const sum = rounded(sumOf(awards.map(({ points }) => points)));
  return [
    ...awards.map(({ seat, points }) => {
      const who = sideAt(game, seat) === game.sheet.side ? 'winner' : 'loser';
      return (
        points > MOST[who] && { says: word(`limit.${who}`), values: { seat, most: MOST[who] } }
      );
    }),
    awards.length > MOST.players && { says: word('limit.players'), values: { most: MOST.players } },
    sum > MOST.inAll && { says: word('limit.inAll'), values: { sum, most: MOST.inAll } }
  ];
}

/** Finds results that no real game can have, which point to a typing mistake in the sheet. */
function slips(game: Scored): (Remark | false)[] {
  const { side, firstShot, blacksNamed, removed, forfeit } = game.sheet;
  return [
    !firstShot && blacksNamed > 0 && { says: word('slip.bestMove'), values: {} },
    !!firstShot &&
      removed.includes(firstShot) && { says: word('slip.twice'), values: { seat: firstShot } },
    !!forfeit &&
      (side === 'draw' || side === sideAt(game, forfeit)) && {
        says: word('slip.forfeit'),
        values: { seat: forfeit }
      }
  ];
}

export const warnings = (game: Scored): Remark[] =>
  [...slips(game), ...overLimits(game)].filter((remark) => !!remark);

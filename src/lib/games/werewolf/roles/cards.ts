// The roles and the sides as the rest of the app sees them, with their names, pictures and rules.
import { picture } from '../../../engine/art/emblem';
import type { Card, Role, Side } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import type { Game, RoleId } from '../rules/facts';
import { cardAt } from '../rules/village';
import { word } from '../words';
import { FIGURES } from './figures';
import { LIBRARY, ROLE_IDS } from './library';

export const SIDES = {
  village: { id: 'village', camp: 'town', name: word('side.village'), emblem: picture('village') },
  wolves: { id: 'wolves', camp: 'killers', name: word('side.wolves'), emblem: picture('wolf-head') }
} as const satisfies Record<string, Side>;

const IN_A_SENTENCE: Partial<Record<RoleId, Role['one']>> = {
  werewolf: word('one.werewolf'),
  villager: word('one.villager'),
  cupid: word('one.cupid'),
  sister: word('one.sister'),
  brother: word('one.brother')
};

const BASE_GAME = ROLE_IDS.slice(0, 8);

function cardOf(id: RoleId): Role<RoleId> {
  const { side, emblem, finePrint, playsAlone, copies = 1 } = LIBRARY[id];
  const does = word(`does.${id}`);
  return {
    id,
    side: SIDES[side],
    emblem,
    figure: FIGURES[id],
    name: word(`role.${id}`),
    one: IN_A_SENTENCE[id],
    does,
    advice: word(`advice.${id}`),
    book: finePrint ? [does, finePrint] : does,
    isExtra: !BASE_GAME.includes(id),
    playsAlone,
    ...(copies !== 'any' && { copies })
  };
}

export const ROLES = ROLE_IDS.map(cardOf);

export const roleCalled = (id: RoleId): Role<RoleId> => ROLES[ROLE_IDS.indexOf(id)] ?? cardOf(id);

/** A card never shows that its holder has changed sides. */
export const card = (game: Game, seat: Seat): Card => ({ role: roleCalled(cardAt(game, seat)) });

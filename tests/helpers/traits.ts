import { drawOne, shuffled } from '../../src/lib/engine/chance';
import { randomSetup } from '../../scripts/simulate/random';

export const RECRUITER = { id: 'custom-saul', name: 'Saul', side: 'mafia', ability: 'recruit' };
export const REVIVER = { id: 'custom-con', name: 'Constantine', side: 'town', ability: 'revive' };
export const SNIPER = {
  id: 'custom-leon',
  name: 'Leon',
  side: 'town',
  ability: 'kill',
  backfires: true,
  vest: true
};
const OWN = [RECRUITER, REVIVER, SNIPER];

/** A Classic table with these cards in order, where `saul`, `con` and `leon` are the roles above. */
export function traitsTable(cards, players = 9) {
  const named = cards
    .split(' ')
    .map((card) => OWN.find(({ id }) => id === `custom-${card}`)?.id ?? card);
  return {
    rules: 'classic',
    customRoles: OWN.filter(({ id }) => named.includes(id)),
    roles: [...named, ...Array(players - named.length).fill('citizen')]
  };
}

/** Chance seldom deals these traits together, so this deal always has them, under any house rules. */
export function traitsSetup(players, draw) {
  const others = ['doctor', 'witch', 'cupid', 'escort', 'maniac', 'hunter', 'officer', 'bodyguard'];
  const cards = `saul con leon ${drawOne(others, draw)} ${drawOne(others, draw)}`;
  const table = traitsTable(cards, Math.max(players, 8));
  const { options } = randomSetup('classic', players, draw);
  return { ...table, options, roles: shuffled(table.roles, draw) };
}

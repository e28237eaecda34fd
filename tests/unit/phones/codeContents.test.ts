import { expect, test } from 'vitest';
import { randomSetup } from '../../../scripts/simulate/random';
import { seeded } from '../../../src/lib/engine/chance';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { secretsIn } from '../../../src/lib/phones/code/look';
import { newKey } from '../../../src/lib/phones/keys';
import { lookView } from '../../../src/lib/views/holder';
import {
  cardLook,
  dealTo,
  linkAddress,
  openWith,
  phoneTable,
  shortensOwnRoles,
  tableAddress,
  tenLetterNames
} from '../../helpers/phoneCodes';
import { answer } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { traitsSetup } from '../../helpers/traits';
import { gameIn, screens, sit, stepIn } from '../liveGames';

const cardShown = (card) =>
  card && {
    ...card,
    role: ['name', 'side', 'emblem', 'figure', 'advice', 'number'].map((part) => card.role[part])
  };

const toldShown = ({ says, seats, card }) => ({
  says,
  seats: seats.toSorted((a, b) => a - b),
  card: cardShown(card)
});

/** All that a screen shows of a look, whether the table's device has it or a phone. */
const shown = ({ kind, card, rule, ifNothing, tasks }, told) => ({
  ...{ kind, rule, ifNothing, tasks },
  card: cardShown(card),
  told: told.map(toldShown)
});

/** Every seat's look at the deal, at each whisper, and again as the game ends, when players know most. */
function* looksOfGame(setup, draw) {
  const seated = sit({ ...setup, moderator: 'tablet' });
  const start = { ...seated, progress: { ...seated.progress, passedRound: draw(2) === 0 } };
  const choose = (live) => answer(gameIn(live), stepIn(live).awaits, draw);
  const looks = (live, again) =>
    setup.roles.map((_, index) => lookView(live, { seat: index + 1, again }));
  let last;
  for (last of screens(start, choose))
    if (['deal', 'whisper'].includes(stepIn(last).prompt))
      yield { looks: looks(last, false), isAgain: false };
  yield { looks: looks(last, true), isAgain: true };
}

test.each(RULE_SETS)('a phone reads all of its private look in $id', async (rules) => {
  const { id, minPlayers, maxPlayers } = rules;
  const tally = { again: 0, cut: 0, news: 0 };
  for (let seed = 0; seed < seeds(2, 16); seed++) {
    const draw = seeded(seed);
    const players = seed === 0 ? maxPlayers : minPlayers + draw(maxPlayers - minPlayers + 1);
    const hasTraits = id === 'classic' && seed % 3 === 1;
    const setup = hasTraits ? traitsSetup(players, draw) : randomSetup(id, players, draw);
    const names = tenLetterNames(setup.roles.length);
    const table = phoneTable({ ...setup, names });
    const keys = names.map(newKey);
    const usualLength = (await tableAddress(phoneTable({ names }), dealTo(table, []))).length;

    for (const { looks, isAgain } of looksOfGame(setup, draw)) {
      const seats = looks.map((look, index) => ({ key: keys[index], look }));
      const address = await tableAddress(table, seats);
      expect(address.length, `seed ${seed}`).toBe(usualLength);
      for (const { key, look } of seats) {
        const read = await openWith(address, table, key);
        expect([read.seat, read.facts.options]).toEqual([look.seat, table.setup.options]);
        tally.again += Number(isAgain);
        tally.news += Number(!!look.secret);
        if (isAgain && read.look.hasMore) tally.cut++;
        else
          expect(shown(read.look, read.look.told), `seed ${seed}`).toEqual(
            shown(look, secretsIn(look))
          );
      }
    }
  }
  expect(tally.cut / tally.again).toBeLessThan(0.02);
  if (['classic', 'werewolf'].includes(id)) expect(tally.news).toBeGreaterThan(0);
});

test('a new Commissar is carried, and four pieces of news at the largest table', async () => {
  const key = newKey();
  const rules = RULE_SETS.find(({ id }) => id === 'azerbaijani');
  const town = phoneTable({ rules: rules.id });
  const game = rules.begin({ ...town.setup, roles: Array(10).fill('citizen') });
  const card = rules.view.card(game, 1, ['commissar']);
  const promoted = cardLook(town, 1, 'citizen', { card, rule: [card.badge.role.does] });
  const { look } = await openWith(await linkAddress(town, key, promoted), town, key);
  expect(shown(look, look.told)).toEqual(shown(promoted, []));
  const promotion = { says: 'azerbaijani:secret.promoted', seats: [1] };
  const whisper = await linkAddress(town, key, { kind: 'news', seat: 1, secret: promotion });
  expect((await openWith(whisper, town, key)).look.told).toEqual([promotion]);

  const village = phoneTable({ rules: 'werewolf', names: tenLetterNames(30) });
  const secret = [
    { says: 'secret.card', seats: [30], card: cardLook(village, 30, 'witch').card },
    { says: 'werewolf:secret.wolvesNow', seats: [1, 2, 3, 4, 5, 6] },
    { says: 'werewolf:secret.lovers', seats: [1, 29] },
    { says: 'werewolf:secret.charmed', seats: [1, 7, 8, 9, 10, 11, 12, 30] }
  ].reduceRight((also, each) => ({ ...each, also }), undefined);
  const news = { kind: 'news', seat: 1, secret };
  const read = await openWith(await linkAddress(village, key, news), village, key);
  expect(read.look.told.map(toldShown)).toEqual(secretsIn(news).map(toldShown));
});

test('a player who knows more than fits is told so, and loses the oldest cards first', async () => {
  const [table, key] = [phoneTable({ rules: 'werewolf', names: tenLetterNames(30) }), newKey()];
  const { card } = cardLook(table, 2, 'witch');
  const seen = Array.from({ length: 20 }, (_, at) => ({
    says: 'secret.card',
    seats: [at + 2],
    card
  }));
  const knows = [...seen, { says: 'werewolf:secret.youAreWolf', seats: [] }];
  const address = await linkAddress(table, key, cardLook(table, 1, 'seer', { knows }));
  const { look } = await openWith(address, table, key);
  expect(look.hasMore).toBe(true);
  expect(look.told.length).toBeGreaterThan(6);
  expect(look.told.map(toldShown)).toEqual(knows.slice(-look.told.length).map(toldShown));
});

async function factsRead(table) {
  const key = newKey();
  return (await openWith(await tableAddress(table, dealTo(table, [key])), table, key)).facts;
}

test.each([
  ['ten Cyrillic letters, at the largest table', tenLetterNames(30)],
  ['any script', ['İlkin Şəfəq', 'Ѓорѓи Љупчо', '👩🏽‍🚀 Zoë', '王小明', 'مريم', '{seat} <b>', '🇲🇰']]
])('names in %s arrive whole', async (_, names) => {
  expect((await factsRead(phoneTable({ names }))).names).toEqual(names);
});

test.each(['Ж', '👨‍👩‍👧‍👦', '王'])(
  'thirty long names of %s are cut between characters, marked, and still told apart',
  async (letter) => {
    const names = Array.from({ length: 30 }, (_, index) => `${letter.repeat(38)}${index + 10}`);
    const read = await factsRead(phoneTable({ names }));
    for (const name of read.names) expect(name).toMatch(new RegExp(`^(${letter})*…$`, 'u'));
    expect(new Set(read.namePrints).size).toBe(30);
  }
);

const wordyRole = (number, letter = 'ж') => ({
  id: `custom-r${number}`,
  name: `${letter.repeat(38)}${number}`,
  text: letter.repeat(200),
  ...{ side: 'town', ability: 'kill', backfires: true, repeat: false, uses: 3, meets: true },
  ...{ immune: true, seems: 'mafia', lastShot: true, emblem: 'raven' }
});

test('an own role with the longest text arrives whole in a table of 20', async () => {
  const customRoles = [{ ...wordyRole(1), name: 'Почтальон' }];
  const names = tenLetterNames(20).map((name) => name.slice(5));
  const [table, key] = [phoneTable({ customRoles, names }), newKey()];
  const seats = dealTo(table, [key], ['custom-r1']);
  const { look } = await openWith(await tableAddress(table, seats), table, key);
  expect(shown(look, [])).toEqual(shown(seats[0].look, []));
  expect(shortensOwnRoles(table)).toBe(false);
});

test.each([5, 12, 30])(
  'twelve wordy own roles at a table of %i are marked as shortened',
  async (players) => {
    for (const letter of ['ж', '🦊']) {
      const customRoles = Array.from({ length: 12 }, (_, index) => wordyRole(index + 1, letter));
      const table = phoneTable({ customRoles, names: tenLetterNames(players) });
      const key = newKey();
      const seats = dealTo(table, [key], ['custom-r7']);
      const { look, facts } = await openWith(await tableAddress(table, seats), table, key);
      expect(shortensOwnRoles(table)).toBe(true);
      expect(facts.shortenedRoles).toContain(look.card.role.id);
      expect([look.card.role.number, look.card.role.name.at(-1)]).toEqual([7, '…']);
    }
  }
);

test("what a phone shows with no finger on it is the same whatever its player's card", async () => {
  const customRoles = [1, 2, 3].map((number) => wordyRole(number));
  const [table, key] = [phoneTable({ customRoles, names: tenLetterNames(30) }), newKey()];
  async function factsWith(card) {
    const seats = dealTo(table, [key], [card]);
    const codes = [await linkAddress(table, key, seats[0].look), await tableAddress(table, seats)];
    return Promise.all(codes.map(async (code) => (await openWith(code, table, key)).facts));
  }
  expect(await factsWith('custom-r2')).toEqual(await factsWith('citizen'));
});

// A table that makes codes, and a phone that scans them, with no screen between the two.
import { readCatalogue } from '../../scripts/vite/messages';
import { withDefaults } from '../../src/lib/engine/options';
import { ruleOnCard, roleIn } from '../../src/lib/engine/ruleSet';
import { RULE_SETS, rulesOf } from '../../src/lib/machines/game/ruleSets';
import { vocabularyOf } from '../../src/lib/phones/code/vocabulary';
import { codeWriter } from '../../src/lib/phones/code/write';
import { newKey } from '../../src/lib/phones/keys';
import { afterScan, liveMemory } from '../../src/phone/memory';
import { openCode } from '../../src/phone/open';

export const MESSAGE_KEYS = Object.keys(readCatalogue('en'));
export const { linkAddress, tableAddress, shortensOwnRoles } = codeWriter(() => MESSAGE_KEYS);

const VOCABULARIES = RULE_SETS.map((rules) => vocabularyOf(rules, MESSAGE_KEYS));
export const findVocabulary = async (id) => VOCABULARIES.find((each) => each.id === id);

export const EVENING = Date.UTC(2027, 0, 1, 19);
export const HOUR = 3_600_000;

export const codeIn = (address) => new URL(address).hash.slice(1);

/** Each name has ten Cyrillic letters. */
export const tenLetterNames = (players) =>
  Array.from(
    { length: players },
    (_, index) => `Александ${'абвгде'[index % 6]}${'жзикл'[Math.floor(index / 6)]}`
  );

export function phoneTable({ rules = 'classic', options = {}, customRoles, ...fields } = {}) {
  const now = fields.now ?? EVENING;
  return {
    site: 'https://someone.github.io/mafia-moderator/',
    tableKey: newKey(),
    now,
    endsAt: now + 12 * HOUR,
    gameId: 'first',
    setup: { rules, customRoles, options: withDefaults(rulesOf({ rules }).options, options) },
    names: ['Anna', 'Boris', 'Cavid', 'Dana', 'Elena', 'Filip'],
    ...fields
  };
}

export function cardLook({ setup }, seat, id, fields = {}) {
  const role = roleIn(rulesOf(setup), id);
  const rule = [ruleOnCard(rulesOf(setup), role, setup.options)].flat();
  const nothingElse = { knows: [], ifNothing: null, tasks: [] };
  return { kind: 'card', seat, card: { role }, rule, ...nothingElse, ...fields };
}

/** Every seat of a table, with these keys and cards in order. The other seats have no phone, and a plain card. */
export const dealTo = (table, keys, cards = []) =>
  table.names.map((_, index) => ({
    key: keys[index] ?? null,
    look: cardLook(table, index + 1, cards[index] ?? rulesOf(table.setup).plainRole)
  }));

export const openWith = (address, { tableKey }, key) =>
  openCode(codeIn(address), { tableKey, key }, findVocabulary);

export class TestPhone {
  memory = null;

  /** Gives the problem that the phone names, if there is one. */
  async scan(address, now = EVENING) {
    const before = liveMemory(JSON.parse(JSON.stringify(this.memory)), now);
    const { memory, problem } = await afterScan(before, codeIn(address), now, findVocabulary);
    this.memory = memory;
    return problem;
  }

  /** Lists what the phone can show: a card by its role, and a whisper as "news". */
  async shows() {
    const opened = (this.memory?.codes ?? []).map(({ code }) =>
      openCode(code, this.memory, findVocabulary)
    );
    return (await Promise.all(opened)).map(({ look }) => look.card?.role.id ?? look.kind);
  }
}

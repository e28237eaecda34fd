import { expect, test } from 'vitest';
import { randomSetup } from '../../../scripts/simulate/random';
import { faceDown } from '../../../src/lib/engine/capabilities/realCards';
import { seeded } from '../../../src/lib/engine/chance';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { t } from '../../../src/lib/messages/index.svelte';
import { answer } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { gameIn, screens, sit, stepIn } from '../liveGames';
import { captionsAt, inLanguage } from './transcript';

/** What is said on each screen of a game's first three rounds, as a list of sentences. */
function transcript(setup, table, draw = seeded(1)) {
  const choose = (live) => {
    const { awaits, caller: role } = stepIn(live);
    const seats = setup.roles.flatMap((each, index) => (each === role ? [index + 1] : []));
    if (awaits === 'identify') return { type: awaits, role, seats };
    return gameIn(live).round <= 3 && answer(gameIn(live), awaits, draw);
  };
  const dealt = table.deal === 'cards' ? faceDown(rulesOf(setup), setup) : setup;
  return [...screens(sit({ ...dealt, ...table }), choose)].map(captionsAt);
}

const tablesFor = ({ needsHost, realCards }) => [
  { moderator: 'host' },
  ...(needsHost ? [] : [{ moderator: 'tablet' }]),
  ...(realCards ? [{ moderator: 'host', deal: 'cards' }] : [])
];

/** A judge has the federation's words, in which a role "wakes" and "sleeps". */
const CALL = /^(?!Everyone)([\w -]+), (open|close) your eyes\.$|^The (\w+) (wakes|sleeps)\b/;
/** These sentences speak of eyes to the whole table, or to whoever is touched. */
const TO_THE_TABLE = /Everyone, (open|close) your eyes\.$|^If I touch/;

const WAKE_WITH_THEIR_SIDE = { azerbaijani: ['wolf', 'mafioso'] };

const callsIn = (sentences) =>
  sentences.flatMap((sentence) => {
    const found = sentence.match(CALL)?.slice(1).filter(Boolean);
    return found ? [{ who: found[0].toLowerCase(), wakes: /open|wakes/.test(found[1]) }] : [];
  });

test.each(RULE_SETS)('$id: every role is called and dismissed in one short form', async (rules) => {
  const called = new Set();
  const dealt = new Set();
  await inLanguage('en', () => {
    for (let seed = 0; seed < seeds(25, 200); seed++) {
      const draw = seeded(seed);
      const players = Math.min(rules.maxPlayers, rules.minPlayers + 6 + draw(12));
      const setup = randomSetup(rules.id, players, draw);
      setup.roles.forEach((role) => dealt.add(role));
      for (const sentences of tablesFor(rules).flatMap((table) => transcript(setup, table, draw))) {
        for (const sentence of sentences.filter((each) => /(open|close) your eyes/i.test(each)))
          if (!TO_THE_TABLE.test(sentence))
            expect(sentence).toMatch(/^(?!The |An? )[\w -]+, \w+ your eyes\.$/);
        const calls = callsIn(sentences);
        for (const [index, { who, wakes }] of calls.entries()) {
          called.add(who.replace(/s$/, '').replace(/wolve$/, 'wolf'));
          if (wakes)
            expect(calls[index - 1], sentences.join(' ')).not.toEqual({ who, wakes: false });
        }
      }
    }
    expect(rules.roles.filter(({ id }) => !dealt.has(id))).toEqual([]);
    const uncalled = rules.roles.filter(({ name }) => !called.has(t(name).toLowerCase()));
    expect(uncalled.map(({ id }) => id)).toEqual([
      ...(WAKE_WITH_THEIR_SIDE[rules.id] ?? []),
      rules.plainRole
    ]);
  });
});

test('the Mafia keep their eyes open from the roll call to their turn', async () => {
  const roles = 'mafia hunter officer citizen citizen citizen'.split(' ');
  const setup = { rules: 'classic', options: {}, roles };
  const said = await inLanguage('en', () => transcript(setup, { deal: 'cards' }));
  const first = said.findIndex((each) => each.includes('Officer, open your eyes.'));
  expect(said.slice(first, first + 5).map((each) => each.join(' '))).toEqual([
    'Officer, open your eyes.',
    'Officer, close your eyes. Hunter, open your eyes.',
    'Hunter, close your eyes. Mafia, open your eyes.',
    'Who do you kill?',
    'Mafia, close your eyes. Officer, open your eyes. Who do you check?'
  ]);
});

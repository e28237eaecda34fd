import { expect, test } from 'vitest';
import { readCatalogue } from '../../../scripts/vite/messages';
import { sentencesOf } from '../../../src/lib/engine/line';
import { moderatorScript } from '../../../src/lib/flow/script';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { phraseOf } from '../../../src/lib/messages/keys';
import { LANGUAGES } from '../../../src/lib/messages/languages';
import { GAP, plainKey } from '../../../src/lib/messages/wordings';
import { tableView } from '../../../src/lib/views/table';
import { lessonFor } from '../../../src/lib/views/teaching';
import { wordingOf } from '../../../src/lib/voice/sentence';
import { seeds } from '../../helpers/seeds';
import { gameIn, goOn, make, reloaded, sit, stepIn, takeBack } from '../liveGames';
import { captionsAt, inLanguage, wholeGame } from './transcript';

const ENGLISH = readCatalogue('en');
const NAMES_ONLY = ['say.seat', 'say.ownRole'];

test.each(Object.keys(LANGUAGES))(
  '%s: every wording is a sentence that leaves names be',
  (code) => {
    const catalogue = readCatalogue(code);
    const spoken = Object.keys(catalogue).filter((key) => phraseOf(key).startsWith('say.'));
    for (const key of spoken.filter((each) => !NAMES_ONLY.includes(each))) {
      const text = catalogue[key];
      expect(text, key).toMatch(/^(\p{Lu}|\{who\}).*[.?!]$/u);
      // No ending or hyphen is joined to a name, and a voice can split a sentence only once.
      expect(text, key).not.toMatch(/\S\{who\}|\{who\}[^\s,.?!]|\{who\}.*\{who\}|\{(?!who\})/);
      const plain = catalogue[plainKey(key)] ?? catalogue[phraseOf(plainKey(key))];
      expect(text.includes(GAP), key).toBe(plain.includes(GAP));
      const [, number] = key.match(/~(\d+)$/) ?? [];
      if (number > 2) expect(catalogue).toHaveProperty([`${plainKey(key)}~${number - 1}`]);
    }
  }
);

const wordings = (lines) => lines.flatMap(sentencesOf).map((each) => wordingOf(each, ENGLISH));

test.each(RULE_SETS)('$id: lines fill their gaps, vary, and come back the same', (rules) => {
  const heard = new Set();
  for (let seed = 0; seed < seeds(4, 60); seed++) {
    const game = wholeGame(rules, seed);
    const lesson = lessonFor(game[0]).flatMap(({ lines }) => lines);
    for (const sentence of [...game.flatMap(moderatorScript), ...lesson].flatMap(sentencesOf)) {
      const key = wordingOf(sentence, ENGLISH);
      expect(ENGLISH[key].includes(GAP), key).toBe(!!(sentence.seats ?? sentence.roles)?.length);
      heard.add(key);
    }
    for (const [index, live] of game.entries()) {
      const { lines, news, prompt } = tableView(live);
      // The town screen has the table's lines, and by day keeps the morning's stories.
      if (prompt === 'news')
        expect(wordings(lines)).toEqual(expect.arrayContaining(wordings(news)));
      if (index % 9 > 0 || gameIn(live).result) continue;
      expect(tableView(reloaded(live)).lines).toEqual(lines);
      const undone = game[index + 1] && takeBack(game[index + 1]);
      if (undone && stepIn(undone) === stepIn(live)) expect(tableView(undone).lines).toEqual(lines);
    }
  }
  const varied = [...heard].filter((key) => /~\d/.test(key));
  expect(varied.length).toBeGreaterThan(rules.id === 'sport' ? 1 : 5);
  if (rules.id === 'sport') expect(varied.filter((key) => phraseOf(key) === key)).toEqual([]);
});

// 1 Don, 2 Wolf, 3 Mafioso, 4 Commissar, 5 Mayor, 6 Kamikaze, 7 Traitor, 8 Maniac; 12 is the ward.
const pick = (type, target) => ({ type, target });
const WARD = pick('protect', 12);
const IDLE = { type: 'suspects', seats: [] };
const votingOut = (seat, voters) => [
  { type: 'suspects', seats: [seat] },
  { type: 'vote', tally: { [seat]: voters } }
];
const at = (step, moves, fields = {}) =>
  sit({ moves: [WARD, ...moves], progress: { step }, ...fields });
const said = (live, language = 'az') => inLanguage(language, () => captionsAt(live).join(' '));

/** All that is said from a step until the next move is asked for. */
async function saidFrom(live) {
  const words = [];
  for (let now = live; now; now = goOn(now)) words.push(await said(now));
  return words.join(' ');
}

test('a verdict names the player in its sentence, and then asks for the card', async () => {
  expect(await said(at('outcome', votingOut(9, 12)), 'en')).toContain(
    'The town has voted, and Ѓорѓи must go. Their card is a Citizen.'
  );
});

test('names are listed as a person lists them, and stay as they were typed', async () => {
  const names = ['de Wit', '{who} $&', 'Cy', ...'DEFGHIJKL'];
  const live = at('defence', [{ type: 'suspects', seats: [1, 2, 3] }], { names });
  expect(await said(live, 'en')).toContain('Suspicion falls on de Wit, {who} $& and Cy.');
  expect(await said(live)).toMatch(/^de Wit, \{who\} \$& və Cy şübhə altındadır\./);
});

test('"Səhər açıldı" is in every wording of the morning', () => {
  const mornings = Object.entries(readCatalogue('az')).filter(([key]) =>
    /^say\.(round\.)?morning/.test(key)
  );
  expect(mornings.length).toBeGreaterThan(3);
  for (const [key, text] of mornings) expect(text, key).toContain('Səhər açıldı');
});

test('"gülləsi boşa çıxdı" tells of a miss, and never why', async () => {
  const after = (target) => said(at('news', [IDLE, pick('attack', target)]));
  const [ward, nobody, hit] = [await after(12), await after(null), await after(9)];
  expect(ward).toMatch(/Səhər açıldı.* Donun gülləsi boşa çıxdı\.$/);
  expect(nobody).toBe(ward);
  expect(hit).not.toContain('boşa çıxdı');
  const second = [IDLE, pick('attack', 9), IDLE, pick('attack', 10), pick('shoot', null)];
  expect(await said(at('news', second))).toContain('Komissarın gülləsi boşa çıxdı.');
});

test('mourning is declared, and the new Commissar greeted, only where a Vice lives', async () => {
  const nights = (shot) => [
    IDLE,
    pick('attack', null),
    IDLE,
    pick('attack', 4),
    pick('shoot', shot)
  ];
  const withVice = await saidFrom(at('news', nights(9)));
  expect(withVice).toMatch(/Matəm elan olunur\..*Yeni Komissarınız mübarək!/);
  expect(withVice).not.toContain('Ѓорѓи');
  expect(await saidFrom(at('news', nights(null)))).not.toMatch(/Matəm|mübarək/);
});

test('"Ölülər danışmır" warns the first to be voted out, and explains a signal', async () => {
  const first = votingOut(9, 12);
  expect(await said(at('outcome', first))).toContain('Ölülər danışmır.');
  const second = [...first, pick('attack', null), ...votingOut(10, 11)];
  expect(await said(at('outcome', second))).not.toContain('Ölülər');
  const signal = make({ type: 'signal', by: 9 })(
    at('discussion', [...first, pick('attack', null)])
  );
  expect(await said(signal)).toContain('Ölülər danışmır. Ѓорѓи işarə verdi');
});

test('the first vote is counted on fingers, to the last vote', async () => {
  let live = at('firstVote', []);
  const words = [await said(live, 'en')];
  for (const [index, target] of [9, 9, null, ...Array(8).fill(null), 1].entries()) {
    live = make({ type: 'nominate', by: index + 1, target })(live);
    words.push(await said(live, 'en'));
  }
  expect(words[0]).toContain('Hold up a finger for each vote you get.');
  expect(words.slice(1, 4)).toEqual([
    'That is a vote against you: put up a finger, Ѓорѓи. It is your turn, İlkin.',
    'Put up another finger, Ѓорѓи. What do you say, Rəşad?',
    'Who do you suspect, Günay?'
  ]);
  expect(words.at(-1)).toBe(
    'That is a vote against you: put up a finger, Aysel. Now we choose the suspects.'
  );
});

import { expect, test } from 'vitest';
import { readCatalogue } from '../../../scripts/vite/messages';
import { sentencesOf } from '../../../src/lib/engine/line';
import { moderatorScript } from '../../../src/lib/flow/script';
import { rules } from '../../../src/lib/games/werewolf';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { LANGUAGES } from '../../../src/lib/messages/languages';
import { recapText } from '../../../src/lib/messages/text/storyText';
import { recordOf } from '../../../src/lib/record/liveGame';
import { holderView } from '../../../src/lib/views/holder';
import { hostLog, tableLog } from '../../../src/lib/views/log';
import { stepView } from '../../../src/lib/views/step';
import { storyOf } from '../../../src/lib/views/story';
import { tableView } from '../../../src/lib/views/table';
import { lessonFor } from '../../../src/lib/views/teaching';
import { wordingOf } from '../../../src/lib/voice/sentence';
import { speaksOfMafia } from '../../helpers/mafiaWords';
import { seeds } from '../../helpers/seeds';
import { inLanguage, wholeGame } from '../script/transcript';
import { attack, through, village, vote } from './support';

const ENGLISH = readCatalogue('en');

/** Gathers the key of every message in a view, with each sentence in the wording that it has there. */
function gatherKeys(value, keys, seen) {
  if (typeof value === 'string' && value in ENGLISH) keys.add(value);
  if (!value || typeof value !== 'object' || seen.has(value)) return;
  seen.add(value);
  if (value.say) for (const each of sentencesOf(value)) keys.add(wordingOf(each, ENGLISH));
  for (const part of Object.values(value)) gatherKeys(part, keys, seen);
}

/** Plays seeded games, with a host and without, and gives all that they show and say, and their last screens. */
function played(game, count) {
  const [keys, seen] = [new Set(), new Set()];
  const ends = Array.from({ length: count }, (_, seed) => {
    const lives = wholeGame(game, seed);
    const end = lives.at(-1);
    const views = lives.map((live) => [tableView(live), stepView(live), moderatorScript(live)]);
    const cards = tableView(end).seats.map(({ seat }) => holderView(end, seat));
    gatherKeys([views, cards, lessonFor(lives[0]), hostLog(end), tableLog(end)], keys, seen);
    return end;
  });
  gatherKeys(game, keys, seen);
  return { keys: [...keys], ends };
}

const werewolf = played(rules, seeds(12, 120));
const classic = played(rulesOf({ rules: 'classic' }), 1);

/** Only Mafia's own games use these, or a page that is about no one game. */
const MAFIAS_OWN =
  /^(app\.(name|description)|home\.title|book\.origin|balance\.assumes|side\.town|say\.wins\.town|say\.out\.vote(~\d)?|say\.(dusk|morning|tie)~2)$/;

test.each(Object.keys(LANGUAGES))('%s: nothing in a game of Werewolf says Mafia', async (code) => {
  const catalogue = readCatalogue(code);
  const ofMafia = (keys) =>
    keys.filter((key) =>
      speaksOfMafia(JSON.stringify(catalogue[key]).replaceAll('\\n', ' '), code)
    );
  expect(ofMafia(classic.keys)).not.toEqual([]);
  expect(ofMafia(werewolf.keys)).toEqual([]);

  // A component may name a message that is in no view, so every message that it could name is read too.
  const possible = Object.keys(catalogue).filter((key) => /^(werewolf:|[^:]+$)/.test(key));
  expect(ofMafia(possible).filter((key) => !MAFIAS_OWN.test(key))).toEqual([]);

  await inLanguage(code, () => {
    for (const record of werewolf.ends.map((end) => recordOf(end, '2026-03-07T20:00:00.000Z'))) {
      const text = recapText(record, storyOf(record));
      expect(speaksOfMafia(text, code), text).toBe(false);
    }
  });
});

test("dusk, morning and a tie are told in the village's words, and keep the phrases that owners have recorded", () => {
  const tie = vote({ 2: 1, 3: 1 });
  const lines = through(village('werewolf'), attack(), tie, tie).flatMap(moderatorScript);
  const wordings = Object.fromEntries(
    lines.toReversed().map((line) => [line.say, wordingOf(line, ENGLISH)])
  );
  expect(wordings).toMatchObject({
    'say.dusk': 'werewolf:say.dusk~village',
    'say.morning': 'werewolf:say.morning~village',
    'say.tie': 'werewolf:say.tie~village'
  });
});

test('every role has a character and an emblem of its own', () => {
  for (const part of ['figure', 'emblem'])
    expect(new Set(rules.roles.map((role) => JSON.stringify(role[part]))).size).toBe(
      rules.roles.length
    );
});

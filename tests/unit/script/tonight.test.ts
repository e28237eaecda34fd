import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { cardsOf } from '../../../src/lib/engine/deck';
import { sentencesOf } from '../../../src/lib/engine/line';
import { moderatorScript } from '../../../src/lib/flow/script';
import { messages } from '../../../src/lib/messages/index.svelte';
import { deckOfDraft, optionsOfDraft, readDraft } from '../../../src/lib/setup/draft.svelte';
import { linesToRecord, ownHalves, rolePhrase } from '../../../src/lib/voice/pieces';
import { inSections } from '../../../src/lib/voice/sections';
import { tonightsLines } from '../../../src/routes/(app)/recordings/tonight/lines';
import { NAMES } from '../../helpers/games';
import { answer } from '../../helpers/players';
import { gameIn, screens, sit, stepIn } from '../liveGames';
import { inLanguage } from './transcript';

const draftOf = (rules, players, fields = {}) =>
  readDraft({ rules, moderator: 'tablet', names: NAMES.slice(0, players), ...fields });
const keysFor = (draft) => tonightsLines(draft).map(({ key }) => key);

test.each([
  ['classic', 8, 20, 'en'],
  ['classic', 12, 25, 'mk'],
  ['azerbaijani', 12, 40, 'az']
])(
  'for %s with %i players, at most %i lines in %s voice every night of other games',
  (rules, players, most, language) =>
    inLanguage(language, () => {
      const draft = draftOf(rules, players);
      const recorded = new Set(keysFor(draft));
      expect(recorded.size).toBeLessThanOrEqual(most);

      const said = [101, 102, 103, 104].flatMap((seed) => {
        const draw = seeded(seed);
        const roles = shuffled(cardsOf(deckOfDraft(draft)), draw);
        const start = sit({ rules, roles, moderator: 'tablet', options: optionsOfDraft(draft) });
        const game = screens(start, (live) => answer(gameIn(live), stepIn(live).awaits, draw));
        return [...game].filter((live) => stepIn(live).eyes).flatMap(moderatorScript);
      });
      const isRecorded = (sentence) =>
        ownHalves(sentence, recorded) &&
        (sentence.roles ?? []).every((role) => recorded.has(rolePhrase(role).key));
      expect(said.length).toBeGreaterThan(40);
      expect(said.flatMap(sentencesOf).filter((each) => !isRecorded(each))).toEqual([]);
    })
);

test("a deck's list has its own roles, and none that it lacks", () =>
  inLanguage('en', () => {
    const customRoles = [{ id: 'custom-a', name: 'Thief', side: 'town', ability: 'block' }];
    const draft = draftOf('classic', 7, { customRoles, deck: { mafia: 1, 'custom-a': 1 } });
    const texts = tonightsLines(draft).map(({ text }) => text);
    expect(texts).toContain('Thief');
    expect(texts.join()).not.toMatch(/Doctor|Officer/);
  }));

test('a night that is passed round needs the seats, and no roles', () =>
  inLanguage('en', () => {
    const keys = keysFor(draftOf('classic', 6, { night: 'round' }));
    expect(keys.filter((key) => !key.startsWith('say.round.'))).toEqual(
      [1, 2, 3, 4, 5, 6].map((seat) => `seat.${seat}`)
    );
  }));

test('a game that cannot be dealt has no list', () => {
  expect(tonightsLines(draftOf('azerbaijani', 3))).toBeNull();
});

test('every line is in a section, and a game that is not played can be passed over', () =>
  inLanguage('en', () => {
    const lines = linesToRecord(messages(), () => false);
    const sections = inSections(lines);
    expect(new Set(sections.flatMap((section) => section.lines))).toEqual(new Set(lines));
    const titlesOf = (key) =>
      sections
        .filter((section) => section.lines.some((line) => line.key === key))
        .map(({ title }) => title);
    expect(['say.dusk', 'say.mourning', 'say.judge.hunt', 'seat.3'].map(titlesOf)).toEqual([
      ['record.section.shared'],
      ['azerbaijani:name'],
      ['sport:name'],
      ['record.section.numbers']
    ]);
  }));

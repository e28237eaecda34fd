import { expect, test } from 'vitest';
import { readCatalogue } from '../../../scripts/vite/messages';
import { canBePassedRound } from '../../../src/lib/engine/capabilities/passedRound';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { isPrivate } from '../../../src/lib/engine/step';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { phraseOf } from '../../../src/lib/messages/keys';
import { LANGUAGES } from '../../../src/lib/messages/languages';
import { randomSetup } from '../../../scripts/simulate/random';
import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { screensOf } from '../../../src/lib/flow/round/layout';
import { firstNightFor, lessonFor } from '../../../src/lib/views/teaching';
import { clipSeconds, LESSON_TABLES } from '../../helpers/lessons';
import { answer } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { gameIn, screens, sit, stepIn } from '../liveGames';

const told = (fields) =>
  lessonFor(sit({ rules: 'classic', ...fields }))
    .flatMap(({ lines }) => lines)
    .map(({ say, roles = [] }) =>
      [phraseOf(say).replace('say.how.', ''), ...roles.map(({ id }) => id)].join(' ')
    );
const citizens = (count) => Array(count).fill('citizen');

test('a lesson tells of this deck, and of no other role', () => {
  expect(told({ players: 7 })).toEqual([
    ...['secret', 'mafia', 'town', 'called', 'attack', 'investigate officer', 'save doctor'],
    ...['plain citizen', 'day', 'vote', 'tie.nobody', 'reveal.day', 'dead', 'deadSleep']
  ]);
});

test("it follows the house rules, and tells of a table's own roles by their traits", () => {
  const lines = told({
    roles: ['godfather', 'officer', 'custom-priest', 'doctor', 'cupid', 'jester', ...citizens(2)],
    customRoles: [{ id: 'custom-priest', name: 'Priest', side: 'neutral', ability: 'save' }],
    options: {
      ...{ firstNight: 'meeting', officerSees: 'side', tie: 'all', majority: true },
      ...{ reveal: 'never', loversWin: true, loversDieTogether: false }
    }
  });
  expect(lines).toEqual([
    ...['secret', 'mafia', 'town', 'jester jester', 'neutral custom-priest', 'loversWin'],
    ...['called', 'attackLater', 'family godfather'],
    ...['investigateSide officer', 'save doctor custom-priest', 'pair cupid', 'seems godfather'],
    ...[
      'plain citizen',
      'day',
      'vote',
      'majority',
      'tie.nobody',
      'reveal.never',
      'dead',
      'deadSleep'
    ]
  ]);
});

test("Werewolf's lesson tells of the Sheriff and of wolves who must outlive everyone", () => {
  expect(told({ rules: 'werewolf', players: 8 })).toEqual([
    ...['secret', 'wolves', 'village', 'called', 'hunt', 'investigate seer', 'brew witch'],
    ...['lastShot hunter', 'plain villager', 'day', 'vote', 'sheriff', 'tie.sheriff'],
    ...['reveal.always', 'dead', 'deadSleep']
  ]);
  expect(
    told({
      rules: 'werewolf',
      roles: ['whitewolf', 'seer', 'piper', 'scapegoat', 'sister', 'sister'],
      options: { sheriff: 'none', seerSees: 'side', reveal: false }
    })
  ).toEqual([
    ...['secret', 'wolves', 'village', 'loner piper whitewolf', 'called', 'hunt', 'seesWolf seer'],
    ...['charms piper', 'betrays whitewolf', 'sisters', 'day', 'vote', 'tie.revote'],
    ...['tie.scapegoat scapegoat', 'reveal.never', 'dead', 'deadSleep']
  ]);
});

test('a large deck is shown whole, and told in part', () => {
  const [sides] = lessonFor(sit(LESSON_TABLES['Classic, all 22 roles']));
  expect(sides.roles).toHaveLength(LESSON_TABLES['Classic, all 22 roles'].roles.length);
  expect(told(LESSON_TABLES['Classic, all 22 roles'])).toContain('more');
});

test.each(Object.keys(LANGUAGES))('in %s clips, no lesson takes much over a minute', (language) => {
  const catalogue = readCatalogue(language);
  for (const [name, fields] of Object.entries(LESSON_TABLES)) {
    const lines = lessonFor(sit(fields)).flatMap((part) => part.lines);
    const seconds = clipSeconds(lines, language, catalogue);
    expect(seconds, name).toBeGreaterThan(25);
    expect(seconds, name).toBeLessThan(105);
  }
});

test.each(RULE_SETS)('$id: every role has advice, short enough for a card', ({ roles }) => {
  for (const language of Object.keys(LANGUAGES)) {
    const catalogue = readCatalogue(language);
    for (const { id, advice } of roles)
      expect(catalogue[advice], `${id} in ${language}`).toMatch(/^.{20,110}$/);
  }
});

const tables = (count) =>
  [...Array(seeds(count, 300)).keys()].flatMap((seed) =>
    ['classic', 'azerbaijani', 'werewolf'].map((rules) => {
      const draw = seeded(seed);
      return { setup: randomSetup(rules, 8 + draw(12), draw), draw };
    })
  );

/** These open with the night, with no election or Angel's vote before it. */
const nightFirstTables = (count) =>
  tables(count).filter(
    ({ setup }) => !setup.roles.includes('angel') && setup.options.sheriff !== 'start'
  );

test('neither the lesson nor a card says anything of who else holds what', () => {
  for (const { setup, draw } of tables(15)) {
    const [own, ...others] = setup.roles;
    const [one, twin] = [setup.roles, [own, ...shuffled(others, draw)]].map((roles) =>
      sit({ ...setup, roles })
    );
    expect(lessonFor(twin)).toEqual(lessonFor(one));
    expect(firstNightFor(twin, 1)).toEqual(firstNightFor(one, 1));
  }
});

test('every card has a line for the first night, and the night bears it out', () => {
  const PICKS = ['attack', 'pick', 'pair', 'brew', 'revive', 'ward', 'pickTwo', 'steal', 'choose'];
  for (const { setup, draw } of nightFirstTables(25)) {
    const dealt = sit({ ...setup, moderator: 'tablet' });
    const [woken, asked] = [new Set(), new Set()];
    let bitten = [];
    for (const live of screens(dealt, (at) => answer(gameIn(at), stepIn(at).awaits, draw))) {
      const step = stepIn(live);
      if (step.name === 'daybreak' || step.name === 'morning') break;
      bitten = live.position.moves.find(({ role }) => role === 'father')?.seats ?? [];
      if (!isPrivate(step)) continue;
      for (const seat of rulesOf(setup).awake(gameIn(live), step.caller)) {
        woken.add(seat);
        if (step.awaits) asked.add(seat);
      }
    }
    setup.roles.forEach((role, index) => {
      const tasks = firstNightFor(dealt, index + 1).map((key) => key.split('.').at(-1));
      expect(tasks.length, role).toBeGreaterThan(0);
      // A Piper who becomes a wolf before their turn has lost it, which their card could not know.
      if (role === 'piper' && bitten.includes(index + 1))
        return expect(asked.has(index + 1)).toBe(false);
      expect(!['sleep', 'peek'].includes(tasks[0]), role).toBe(woken.has(index + 1));
      if (!tasks.includes('also'))
        expect(PICKS.includes(tasks[0]), role).toBe(asked.has(index + 1));
    });
  }
});

test('where the tablet goes round, nobody is told to close their eyes or to peek', () => {
  const lines = told({ players: 12, moderator: 'tablet', progress: { passedRound: true } });
  expect(lines.filter((line) => /^(called|passed|peek|dead)/.test(line))).toEqual([
    'passed',
    'dead'
  ]);
});

test('there, a card promises a hunch to those alone who have no pick to make', () => {
  for (const { setup } of nightFirstTables(25)) {
    if (!canBePassedRound(rulesOf(setup), setup)) continue;
    const dusk = sit({
      ...setup,
      moderator: 'tablet',
      progress: { passedRound: true, step: 'dusk' }
    });
    const pickers = screensOf(gameIn(dusk)).flatMap(({ seat }, index) =>
      roundScreenView(dusk, index).question?.role ? seat : []
    );
    setup.roles.forEach((role, index) => {
      const [task] = firstNightFor(dusk, index + 1);
      // Werewolf's Witch is first asked in the second round, which dusk can't show yet.
      const picksLater = setup.rules === 'werewolf' && role === 'witch';
      expect(task, role).toMatch(
        pickers.includes(index + 1) || picksLater ? /\.round\.(?!still)/ : /\.(suspect|still)$/
      );
    });
  }
});

import { expect, test } from 'vitest';
import { brokenBy } from '../../../scripts/simulate/invariants';
import { seeded } from '../../../src/lib/engine/chance';
import { deckOf } from '../../../src/lib/engine/deck';
import { returnsSince } from '../../../src/lib/engine/table';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { phraseOf } from '../../../src/lib/messages/keys';
import { historyOf, replay, skipAnnouncements } from '../../../src/lib/record/position';
import { oddsOf } from '../../../src/lib/simulation/balance';
import { seeds } from '../../helpers/seeds';
import { RECRUITER, REVIVER, SNIPER, traitsSetup, traitsTable } from '../../helpers/traits';

test.each([
  ['playRandomly', 4],
  ['playSimply', 3]
])('%s: each trait works at most once, and no invariant breaks', (play, traitsReached) => {
  const reached = new Set();
  for (let seed = 0; seed < seeds(30, 300); seed++) {
    const draw = seeded(seed);
    const setup = traitsSetup(8 + draw(6), draw);
    const { begin, players } = rulesOf(setup);
    const moves = [];
    const end = players[play](begin(setup), draw, (move) => moves.push(move));
    const { position, refused } = replay(setup, moves);
    expect(refused).toBeNull();
    const steps = historyOf(skipAnnouncements(position)).map(({ snapshot }) => snapshot);
    expect(steps.at(-1).context.game).toEqual(end);
    const pairs = steps.slice(1).map((now, index) => [steps[index], now]);
    expect(pairs.flatMap(([before, now]) => brokenBy(now, before) ?? [])).toEqual([]);

    const times = {
      returns: pairs.flatMap((pair) => returnsSince(...pair.map(({ context }) => context.game))),
      recruits: end.roleChanges,
      vests: end.vestsUsed,
      backfires: end.deaths.filter(({ cause }) => cause === 'backfire')
    };
    for (const [trait, { length }] of Object.entries(times)) {
      expect(length, `${trait}, seed ${seed}`).toBeLessThan(2);
      if (length > 0) reached.add(trait);
    }
    for (const { seat } of end.roleChanges) expect(setup.roles[seat - 1]).toBe('citizen');
  }
  expect(reached.size).toBe(traitsReached);
});

test.each([
  ['a recruiter', RECRUITER, { ability: undefined }, 'mafia'],
  ['a reviver', REVIVER, { ability: undefined }, 'town']
])('%s moves the odds', (_, role, without, favours) => {
  const deck = deckOf(traitsTable(`mafia officer ${role.id}`, 9).roles);
  const [withIt, withoutIt] = [role, { ...role, ...without }].map(
    (own) =>
      oddsOf({ rules: rulesOf({ rules: 'classic', customRoles: [own] }), options: {}, deck }, 1500)
        .shares[favours]
  );
  expect(withIt).toBeGreaterThan(withoutIt + 0.03);
});

test('a simple player whose attack can backfire shoots only at a named killer', () => {
  const setup = { ...traitsTable('mafia mafia leon officer', 12), options: {} };
  const { begin, players } = rulesOf(setup);
  const shot = new Set();
  for (let seed = 0; seed < 300; seed++)
    players.playSimply(begin(setup), seeded(seed), ({ role, target }) => role && shot.add(target));
  expect([...shot].filter((seat) => seat > 2)).toEqual([]);
});

test('the editor asks only what matters, and the card says each trait', () => {
  const { ownRoles } = rulesOf({ rules: 'classic' });
  const asked = (answers) => ownRoles.asked({ ability: 'none', nights: 'every', ...answers });
  expect(asked({ ability: 'kill' })).toEqual(expect.arrayContaining(['backfires', 'vest', 'uses']));
  expect(asked({ ability: 'revive', immune: true })).toEqual([
    'side',
    'ability',
    'nights',
    'immune',
    'seems',
    'lastShot',
    'meets'
  ]);
  const cards = ownRoles.added([RECRUITER, REVIVER, SNIPER]).roles.slice(-3);
  expect(cards.map(({ does }) => does.slice(1, -1).map(phraseOf))).toEqual([
    ['rule.recruit'],
    ['rule.revive'],
    ['rule.kill', 'rule.backfires', 'rule.notSelf', 'rule.vest']
  ]);
});

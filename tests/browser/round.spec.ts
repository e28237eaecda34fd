import { roundAt } from '../../src/lib/flow/round/layout';
import { NAMES, savedGame } from '../helpers/games';
import { glow } from './helpers/looks';
import { answerInRound } from './helpers/round';
import { expect, test } from './helpers/test';

// No voice on the device, and no clip either.
test.use({ speech: 'none' });
test.beforeEach(({ context }) => context.route('**/voice/**', (route) => route.abort()));

const suspects = (...seats) => ({ type: 'suspects', seats });
const PASSED = { moderator: 'tablet', progress: { passedRound: true } };

test('sixteen play a whole Azerbaijani game passed round, offline and muted @offline @long', async ({
  table,
  page,
  context
}) => {
  // 1 Don, 2 Wolf, 3 and 4 Mafiosi, 5 Commissar, 6 Mayor, 7 Kamikaze, 8 Traitor, 9 Maniac.
  const plan = [
    { type: 'protect', target: 10 },
    ...[suspects(3), { type: 'vote', tally: { 3: 16 } }, { type: 'attack', target: 16 }],
    ...[suspects(1), { type: 'vote', tally: { 1: 14 } }, { type: 'revenge', target: 15 }],
    ...[
      { type: 'attack', target: 10 },
      { type: 'shoot', target: 4 }
    ]
  ];
  await table.store(savedGame({ players: 16, ...PASSED }));
  await page.locator('[data-offline="voiceless"]').waitFor();
  table.site.stop();
  await context.setOffline(true);
  await table.tap(table.main);
  await table.seat(2).waitFor();
  expect(await table.look(2)).toContain(`${table.t('round.partners')} Aysel, Rəşad and Günay`);

  Object.assign(table, { everyoneLooks: false, plan: [...plan] });
  const { record } = await table.play();
  expect(record).toMatchObject({ format: 3, moves: plan, outcome: { result: { side: 'town' } } });
  expect(table.sounds.filter(({ clip, speech }) => clip || speech)).toEqual([]);

  await table.open(`recap/?game=${record.id}`);
  await expect(page.getByText(/^Suspected: Aysel \(Don\) ← İlkin/).first()).toBeVisible();
});

test('a Classic night with an Escort and a Witch is reloaded mid-round, and every screen glows alike @long', async ({
  table,
  page
}) => {
  const roles = ['witch', 'officer', 'mafia', 'escort', 'citizen'];
  const plan = [
    { type: 'act', role: 'escort', target: 2 },
    { type: 'attack', target: 5 },
    { type: 'brew', heal: true, poison: 3 },
    { type: 'investigate', target: 3 }
  ];
  await table.sitAt(savedGame({ rules: 'classic', roles, ...PASSED }));
  Object.assign(table, { everyoneLooks: false, plan: [...plan] });
  const glows = {};
  const told = {};
  async function playUntil(stop) {
    for (let at; roundAt((at = await table.where()).live) && !stop(roundAt(at.live));)
      await answerInRound(table, at, async ({ round, seat, index: screen }) => {
        (glows[`${round}.${screen}`] ??= []).push(await glow(page));
        told[`${round}.${seat}`] = await page.locator('[data-secret]').allInnerTexts();
      });
  }

  await table.play(({ live }) => roundAt(live));
  await playUntil(({ seat }) => seat === 4);
  await table.reload();
  await table.tap('home.resume');
  await expect(page.getByRole('heading')).toHaveText(table.t('round.passTo', { name: NAMES[3] }));
  await expect(table.button('bar.undo')).toHaveCount(0);
  await playUntil(() => false);

  expect(told['2.1']).toEqual([expect.stringContaining(NAMES[4])]);
  expect(told['2.2']).toEqual([expect.stringContaining(table.t('classic:secret.noAnswer'))]);
  expect(Object.values(glows).map((each) => each.length)).toEqual([5, 5, 5]);
  for (const each of Object.values(glows))
    expect(Math.max(...each) - Math.min(...each)).toBeLessThan(0.002);
  const { record } = await table.play();
  expect(record).toMatchObject({ moves: plan, outcome: { result: { side: 'town' } } });
});

test('set-up suggests passing round to a large table @long', async ({ table, page }) => {
  await table.open('setup/');
  await table.choose('setup.moderator.tablet');
  await table.tap('setup.options');
  await expect(page.getByText(table.t('setup.far'))).toBeVisible();
  await table.choose('setup.night.round');
  await table.tap('common.done');
  await table.tap('setup.startNumbered');
  await table.seat(1).waitFor();
  expect((await table.stored()).progress.passedRound).toBe(true);
});

test('a table changes its way by day @long', async ({ table, page }) => {
  const moves = [{ type: 'protect', target: 9 }];
  await table.sitAt(savedGame({ moderator: 'tablet', moves, progress: { step: 'discussion' } }));
  await table.tap('bar.menu');
  await table.tap('menu.passRound');
  table.plan = [suspects()];
  await table.play(({ step }) => step.name === 'dusk');
  await expect(page.locator('[data-next="1"]')).toBeVisible();
});

import { savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

const act = (role, target) => ({ type: 'act', role, target });
const attack = (target) => ({ type: 'attack', target });
const check = (target) => ({ type: 'investigate', target });
const save = (target) => ({ type: 'save', target });
const vote = (tally) => ({ type: 'vote', tally });
const padded = (cards, players) =>
  [...cards.split(' '), ...Array(players).fill('citizen')].slice(0, players);
const secretOn = (page) => page.locator('[data-secret]');

test('a host runs a City game, with a meeting, a block and a revote @long', async ({
  table,
  page
}) => {
  const options = { firstNight: 'meeting', officerSees: 'side', tie: 'revote' };
  const roles = padded('don mafia officer doctor maniac escort', 9);
  const plan = [
    vote({ 2: 3, 7: 3 }),
    vote({ 2: 5, 7: 2 }),
    ...[act('escort', 3), attack(8), act('don', 3), act('maniac', 9), save(8), check(1)],
    vote({ 5: 4 }),
    ...[act('escort', 1), attack(3), act('don', null), save(null), check(1)],
    vote({ 1: 4 })
  ];
  await table.sitAt(savedGame({ rules: 'classic', roles, options }));
  Object.assign(table, { everyoneLooks: false, plan: [...plan] });

  await table.play(({ step }) => step.name === 'meet');
  await expect(page.locator('.host')).toContainText('Aysel and İlkin');
  await table.play(({ game, step }) => game.tied && step.name === 'vote');
  await expect(page.locator('[data-say="say.voteAgain"]')).toContainText('İlkin and Tural');
  await expect(table.seat(3)).toBeDisabled();

  await table.play(({ step }) => step.name === 'answer' && step.caller === 'officer');
  await table.tap('host.show');
  await expect(secretOn(page)).toHaveAttribute('data-secret', 'secret.noAnswer');
  await table.tap('common.done');

  await table.play(({ step }) => step.name === 'discussion');
  await table.tap(table.seat(9));
  await expect(page.getByRole('dialog')).toContainText(table.t('classic:cause.found'));
  await page.keyboard.press('Escape');

  const { record } = await table.play();
  expect(record).toMatchObject({ format: 3, moves: plan, outcome: { result: { side: 'town' } } });
});

test('the tablet runs a Village game, which the lovers win @long', async ({ table, page }) => {
  const options = { reveal: 'always', loversWin: true };
  const roles = padded('mafia witch hunter cupid child', 6);
  const plan = [
    ...[attack(6), { type: 'brew', heal: true, poison: 3 }, { type: 'pair', seats: [1, 4] }],
    { type: 'blast', target: 2 },
    vote({ 6: 3 }),
    { type: 'catch', target: 5 }
  ];
  await table.sitAt(savedGame({ rules: 'classic', roles, options, moderator: 'tablet' }));
  Object.assign(table, { everyoneLooks: false, plan: [...plan] });

  await table.play(({ step }) => step.awaits === 'brew');
  await table.passUntil(() => table.button('pick.cure').isVisible());
  await expect(page.locator('[data-briefing]')).toContainText('Leyla');

  const { record } = await table.play();
  expect(record).toMatchObject({
    moves: plan,
    outcome: { result: { side: 'lovers', winners: [1, 4] } }
  });
});

test('Classic is played with real cards, and the Mafia concede @long', async ({ table, page }) => {
  table.cards = padded('citizen doctor mafia citizen officer', 7);
  await table.open();
  await table.setUp({ rules: 'classic', deal: 'cards', names: 'A B C D E F G'.split(' ') });
  await table.play(({ step }) => step.name === 'identify' && step.caller === 'officer');
  await table.reload();
  table.plan = [attack(1), save(2), check(3)];
  await table.play(({ step }) => step.name === 'discussion');

  await table.tap('bar.menu');
  await table.tap('declare.title');
  await table.tap('say.wins.town');
  await table.tap('declare.confirm');
  await expect(page.locator('[data-scene]')).toHaveAttribute('data-scene', 'winners');
  const { players, outcome } = await table.stored();
  expect(players.map(({ role }) => role)).toEqual(table.cards);
  expect(outcome.result).toEqual({ side: 'town', winners: [1, 2, 4, 5, 6, 7] });
  await table.tap('bar.undo');
  expect(await table.stored()).toMatchObject({ format: 3, status: 'playing' });
});

test.describe('with no voice on the device', () => {
  test.use({ speech: 'none' });

  test("a table's own role is called by its number @offline @long", async ({ table, page }) => {
    const name = '<b>{number}</b>';
    const customRoles = [{ id: 'custom-a', name, side: 'town', ability: 'save', number: 7 }];
    const game = {
      rules: 'classic',
      roles: padded('mafia custom-a', 5),
      customRoles,
      moderator: 'tablet'
    };
    await table.store(
      savedGame({ ...game, moves: [attack(3)], progress: { step: 'sleep.mafia' } })
    );
    await page.locator('[data-offline="ready"]').waitFor();
    await table.tap(table.main);
    await table.passUntil(() => table.button('pick.nobody').isVisible());
    await expect(page.locator('[data-say="say.wake.role"] bdi')).toHaveText(name);
    expect(table.sounds.slice(-3).map(({ clip }) => clip)).toEqual([
      'own.7',
      'say.wake.role-2',
      'say.ask.doctor'
    ]);
  });
});

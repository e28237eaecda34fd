import { savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

const protect = { type: 'protect', target: 9 };
const suspects = (...seats) => ({ type: 'suspects', seats });
const at = (step, ...moves) => savedGame({ moves: [protect, ...moves], progress: { step } });
const enabledSeats = (page) =>
  page
    .locator('[data-seat][aria-pressed]:enabled')
    .evaluateAll((seats) => seats.map((seat) => Number(seat.dataset.seat)));

test('one tap shows or hides the roles, the titles and the ward', async ({ table }) => {
  await table.sitAt(
    at('discussion', { type: 'expel', target: 1, reason: 'left' }, { type: 'revenge', target: 12 })
  );
  await expect(table.seat(3)).toHaveText('3 Rəşad');
  await table.tap('bar.show');
  await expect(table.seat(3)).toContainText('Mafioso New Don');
  await expect(table.seat(9)).toContainText(table.t('title.ward'));
  await table.tap('bar.hide');
  await expect(table.seat(9)).toHaveText('9 Ѓорѓи');
  await expect(table.seat(2)).toContainText('Wolf');
});

test('only legal targets can be picked, and the screen stays dark until the last eyes are closed', async ({
  table
}) => {
  await table.sitAt(at('choose.don', suspects(10), { type: 'vote', tally: { 10: 12 } }));
  await table.tap('host.showStep');
  expect(await enabledSeats(table.page)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 11, 12]);
  await expect(table.page.locator('.host')).toContainText('Eyes open: Aysel');
  await expect(table.page.locator('[data-seat] .role')).toHaveText(['Citizen']);
  for (const target of [table.seat(4), 'bar.undo', table.seat(6)]) await table.tap(target);
  await expect(table.page.locator('.night .lines')).toHaveText('Don, close your eyes.');
  await table.tap('stage.morning');
  await expect(table.page.locator('article')).toContainText(
    'The Don came in the night, and Leyla is dead.'
  );
});

test('the calendar says who wakes on the coming nights @long', async ({ table }) => {
  await table.sitAt(at('discussion', { type: 'expel', target: 8, reason: 'left' }));
  await table.tap('calendar.title');
  await expect(table.page.locator('dd')).toHaveText([
    'Don',
    'DonCommissar',
    'DonTraitor',
    'DonCommissar',
    'Don',
    'DonCommissarTraitor'
  ]);
});

test('the timer takes added time, is paused where it was after a reload, and chimes and waits @long', async ({
  table
}) => {
  const timer = table.page.getByRole('timer');
  await table.sitAt(at('discussion'));
  await expect(timer).toHaveText('5:00');
  await table.tap(table.page.getByRole('button', { name: 'Add 30 seconds' }));
  await expect(timer).toHaveText('5:30');
  await table.tap('timer.start');
  await table.page.clock.fastForward(200_000);
  await table.pass(500);

  await table.reload();
  await table.tap('home.resume');
  const left = await timer.innerText();
  // 5:30 less 3:20, and whatever time the taps themselves took.
  expect(left).toMatch(/^(2:10|2:0\d|1:[3-5]\d)$/);
  await table.pass(3000);
  await expect(timer).toHaveText(left);

  await table.tap('timer.start');
  await table.page.clock.fastForward(200_000);
  await expect(timer).toHaveText('0:00');
  await expect.poll(() => table.sounds).toMatchObject([{ chime: true }]);
  expect((await table.where()).step.name).toBe('discussion');
});

test('the first vote is one tap a voter, with a live count, and proposes the suspects from the corrected votes @long', async ({
  table
}) => {
  await table.sitAt(at('firstVote'));
  for (const seat of [10, 10, 11]) await table.tap(table.seat(seat));
  await table.tap('first.pass');
  await expect(table.seat(10)).toContainText('2 votes');
  await expect(table.page.locator('.lines')).toHaveText('It is your turn, Orxan.');
  await table.tap('day.toSuspects');
  await table.tap(table.page.locator('[data-voter="3"]'));
  await table.tap(table.seat(12));
  await table.tap('suspects.confirm', { count: 2 });
  expect((await table.stored()).moves.at(-1)).toEqual(suspects(10, 12));
});

test("a half-counted main vote survives a reload, and the last suspect's count is filled in", async ({
  table
}) => {
  const hands = (count) => table.page.getByRole('button', { name: String(count), exact: true });
  await table.sitAt(at('vote', suspects(1, 2, 3)));
  await table.tap(hands(3));
  await table.reload();
  await table.tap('home.resume');
  await expect(table.page.locator('.pad button')).toHaveCount(10);
  await table.tap(hands(2));
  await expect(table.page.locator('[data-say="say.hands"]')).toContainText('Rəşad');

  await table.tap('vote.out', { name: 'Rəşad' });
  expect((await table.stored()).moves.at(-1).tally).toEqual({ 1: 3, 2: 2, 3: 7 });
});

test('a card shown silently replaces the page, and leaves no secret behind it', async ({
  table
}) => {
  await table.sitAt({
    ...at(
      'answer.commissar',
      suspects(),
      { type: 'attack', target: null },
      { type: 'shoot', target: 10 }
    ),
    options: { earlyCadence: true }
  });
  await table.tap('bar.show');
  await expect(table.page.locator('.host')).toContainText('Весна Thumb up, and salute');
  await table.tap('host.show');
  await expect(table.page.locator('main')).toContainText('now your Vice-Commissar: Весна');
  await expect(table.page.locator('[data-seat]')).toHaveCount(0);
  await table.tap('common.done');
  await expect(table.page.locator('.role, .host')).toHaveCount(0);
});

test('the Commissar shows the table a full-screen card, and is known from then on', async ({
  table
}) => {
  await table.sitAt(at('discussion'));
  await table.tap('bar.show');
  await table.conduct(4, 'showCard');
  await expect(table.page.locator('[data-role]')).toHaveText('Commissar');
  await table.tap('common.done');
  await expect(table.page.locator('.role')).toHaveText(['Commissar']);
});

test('undo goes back to the deal and redo comes forward again, also after a reload @long', async ({
  table
}) => {
  const record = at('outcome', suspects(10), { type: 'vote', tally: { 10: 12 } });
  await table.sitAt(record);
  while (await table.button('bar.undo').isEnabled()) await table.tap('bar.undo');
  await expect(table.page).toHaveURL(/play\/deal\/$/);
  await table.reload();
  await table.tap('home.resume');
  while (await table.button('bar.redo').isVisible()) await table.tap('bar.redo');
  expect(await table.stored()).toMatchObject({
    moves: record.moves,
    progress: { step: 'outcome' }
  });
});

test('a player can be renamed mid-game, but not to a name that is taken @long', async ({
  table
}) => {
  const name = table.page.getByRole('textbox', { name: 'Name' });
  await table.sitAt(at('discussion'));
  await table.tap(table.seat(1));
  await name.fill('LEYLA');
  await expect(name).toHaveAccessibleDescription('Seat 6 has this name.');
  await expect(table.button('common.save')).toBeDisabled();
  await name.fill(' <b>{seat}</b> ');
  await table.tap('common.save');
  await table.tap(table.page.getByRole('button', { name: table.t('who.spelling') }));
  await expect(table.seat(1)).toHaveText('1 <b>{seat}</b>');
  expect((await table.stored()).players[0]).toMatchObject({ name: '<b>{seat}</b>', role: 'don' });
});

test('ending a game asks whether it counts, and keeps one that does not @long', async ({
  table
}) => {
  await table.sitAt(at('discussion'));
  await table.tap('bar.menu');
  await table.tap('declare.title');
  await expect(table.page.getByRole('dialog')).toContainText(table.t('declare.question'));
  await expect(table.button('say.wins.town')).toBeVisible();
  expect((await table.stored()).status).toBe('playing');
  await table.tap('menu.abandon');
  await table.page.locator('[data-store="read"]').waitFor();
  await expect(table.main).toHaveText('New game');
  expect(await table.stored()).toMatchObject({ status: 'abandoned', moves: [protect] });
});

test('the screen is kept awake while a game is on it', async ({ table, context }) => {
  await context.addInitScript(() => {
    window.awake = 0;
    const request = async () => (
      window.awake++,
      { released: false, release: () => window.awake-- }
    );
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await table.sitAt(at('discussion'));
  expect(await table.page.evaluate('awake')).toBe(1);
  await table.tap('bar.menu');
  await table.tap('error.home');
  await expect.poll(() => table.page.evaluate('awake')).toBe(0);
});

import { savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

const pick = (type, target) => ({ type, target });
const NO_VOTE = { type: 'suspects', seats: [] };
const spoken = (table) => table.sounds.flatMap(({ speech }) => speech ?? []);

test.use({ hasTouch: true });

test("a host gives the Don an heir with no living player's role on the screen", async ({
  table,
  page
}) => {
  const moves = [pick('protect', 13), { type: 'expel', target: 1, reason: 'left' }];
  const roles = page.locator('[data-seat] .role');
  await table.sitAt(savedGame({ players: 13, moves, progress: { step: 'lastAct.wolf' } }));
  for (const target of [table.seat(13), table.main]) await table.tap(target);
  await expect(page.locator('.stage')).not.toContainText(/Rəşad|Günay/);
  await table.tap('host.drawLots');
  expect([3, 4]).toContain((await table.stored()).moves.at(-1).target);
  await expect(roles).toHaveText(['Don', 'Wolf']);

  for (const target of ['bar.undo', 'host.chooseMyself']) await table.tap(target);
  await expect(page.locator('[data-choice]')).toHaveText(['Rəşad', 'Günay']);
  await expect(roles).toHaveText(['Don', 'Wolf']);
  await table.tap(page.locator('[data-choice="4"]'));
  expect((await table.stored()).moves.at(-1)).toEqual(pick('succeed', 4));
  await expect(page.locator('[data-choice], .host')).toHaveCount(0);
});

test('a host who takes over at the last call of a night first has all eyes closed, in the dark @long', async ({
  table,
  page
}) => {
  const moves = [pick('protect', 9), NO_VOTE, pick('attack', 10)];
  await table.store(savedGame({ moderator: 'tablet', moves, progress: { step: 'sleep.don' } }));
  await table.open('play/night/');
  for (const key of ['bar.menu', 'menu.handOver', 'gate.open', 'home.resume']) await table.tap(key);
  await expect(page.locator('.night .lines')).toHaveText(table.t('say.closeEyes'));
  await table.tap('stage.asleep');
  await expect(page.locator('.night .lines')).toHaveText('Don, close your eyes.');
  await table.tap('stage.morning');
  await expect(page.locator('article')).toContainText('Весна');
});

test('after a reload in a turn the caption follows the voice, and a hand on the screen pauses @long', async ({
  table,
  page,
  context
}) => {
  const devTools = await context.newCDPSession(page);
  async function touch(milliseconds, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await table.pass(milliseconds);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const paused = page.locator('[data-scene="paused"]');
  const moves = [pick('attack', 8), pick('save', null), pick('investigate', 1)];
  const progress = { step: 'answer.officer' };
  await table.sitAt(savedGame({ rules: 'classic', moderator: 'tablet', moves, progress }));
  await expect(page.locator('.lines')).toHaveText(table.t('say.closeEyes'));

  await table.passUntil(() => table.button('look.hold').isVisible());
  const { x, y } = await table.button('look.hold').boundingBox();
  await touch(2000, [x + 40, y + 40]);
  await expect(paused).toHaveCount(0);
  await touch(2000, [x + 40, y + 40], [x + 80, y + 60], [x + 110, y + 90]);
  await expect(paused).toHaveCount(1);
  await table.pass(3500);
  expect(spoken(table).slice(-2)).toEqual([table.t('say.paused'), table.t('say.openEyes')]);

  await table.tap('home.resume');
  await touch(2000, [300, 400]);
  await expect(paused).toHaveCount(1);
});

test('passed round, the Traitor tells only by answering a question, and all are asked one @long', async ({
  table,
  page
}) => {
  const nothing = { seat: null, other: false };
  const afterReplies = (...replies) =>
    savedGame({
      players: 8,
      moderator: 'tablet',
      options: { earlyCadence: true, mayorSelfWard: false },
      moves: [pick('protect', 8), NO_VOTE],
      progress: { step: 'dusk', passedRound: true, replies }
    });
  for (const [replies, question] of [
    [[...Array(12).fill(nothing), { seat: 1, other: false }], 'azerbaijani:turn.question'],
    [Array(11).fill(nothing), 'round.survive']
  ]) {
    await table.store(afterReplies(...replies));
    await table.tap(table.main);
    await table.pass(1500);
    await table.tap('round.itIsMe');
    await table.pass(3000);
    await expect(table.main).toHaveText(table.t('round.tapAnswer'));
    await expect(table.main).toBeDisabled();
    await table.tap(
      page
        .getByRole('group', { name: table.t(question) })
        .getByRole('button')
        .last()
    );
    await table.tap('round.done');
    expect((await table.stored()).progress.replies).toHaveLength(replies.length + 1);
  }
});

test('a second look at a card shows all that its holder knows, on a card of the usual size @long', async ({
  table,
  page
}) => {
  const moves = [
    ...[pick('attack', 8), pick('save', null), pick('investigate', 1)],
    { type: 'pair', seats: [4, 9] }
  ];
  const options = { officerSees: 'side' };
  await table.sitAt(savedGame({ rules: 'classic', options, moves, progress: { step: 'vote' } }));
  const cards = [];
  for (const seat of [4, 10]) {
    for (const key of ['bar.menu', 'menu.players']) await table.tap(key);
    await table.tap(
      page
        .getByRole('dialog')
        .locator('button:has(bdi)')
        .nth(seat - 1)
    );
    for (const key of ['seat.lookAgain', 'look.tap']) await table.tap(key);
    const card = page.locator('.card:has([data-knows])');
    cards.push({ text: await card.innerText(), box: await card.boundingBox() });
    await table.pass(3000);
    await table.tap('look.done');
  }
  expect(cards[0].text).toMatch(/whether they are in the Mafia.*Aysel.*in love: Günay and Ѓорѓи/s);
  expect(cards[1].text).toContain(table.t('look.nothingMore'));
  expect(cards[0].box).toEqual(cards[1].box);
});

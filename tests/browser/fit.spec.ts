import { LONG_NAMES, savedGame } from '../helpers/games';
import { misfits, SCREENS } from './helpers/looks';
import { expect, test } from './helpers/test';

const SIDEWAYS = { width: 844, height: 390 };
const WHOLE = { ratio: 0.99 };
const TWENTY = { players: 20, names: LONG_NAMES };
const pick = (type, target) => ({ type, target });
const suspects = (...seats) => ({ type: 'suspects', seats });
const votedOut = (seat, hands) => [suspects(seat), { type: 'vote', tally: { [seat]: hands } }];

async function sitWithSecrets(table, language, fields) {
  await table.prefer({ language });
  await table.sitAt(savedGame({ ...TWENTY, ...fields }));
  if (await table.button('bar.show').isVisible()) await table.tap('bar.show');
}

for (const language of ['mk', 'ru'])
  test(`role names and a badge are whole on every seat, in ${language} @long`, async ({
    table,
    page
  }) => {
    // The Commissar makes the Mayor his Vice, and dies.
    const night = [pick('attack', 6), pick('shoot', 7), pick('peek', null), pick('strike', null)];
    await sitWithSecrets(table, language, {
      options: { earlyCadence: true, mayorSelfWard: false },
      moves: [pick('protect', 12), suspects(), ...night, ...votedOut(7, 19)],
      progress: { step: 'outcome' }
    });
    await expect(table.seat(7)).toContainText('+');
    for (const size of [...Object.values(SCREENS), SIDEWAYS, { width: 1024, height: 700 }]) {
      await page.setViewportSize(size);
      await expect.poll(() => misfits(page, { whole: false })).toEqual([]);
    }
  });

test('both cards of a double death are in view at every size @long', async ({ table, page }) => {
  await sitWithSecrets(table, 'ru', {
    moves: [pick('protect', 12), ...votedOut(1, 20)],
    progress: { step: 'outcome' }
  });
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    for (const card of [0, 1]) await expect(page.locator('.card').nth(card)).toBeInViewport(WHOLE);
  }
});

test('on a phone, a tap on the last of 20 seats brings the whole number pad @long', async ({
  table,
  page
}) => {
  await sitWithSecrets(table, 'ru', {
    rules: 'classic',
    roles: ['mafia', ...Array(19).fill('citizen')],
    moves: [pick('attack', null)],
    progress: { step: 'vote' }
  });
  for (const [seat, size] of [
    [20, SCREENS.phone],
    [19, SIDEWAYS]
  ]) {
    await page.setViewportSize(size);
    await table.tap(table.seat(seat));
    await expect(page.locator('.pad')).toBeInViewport(WHOLE);
    await table.tap(page.locator('.pad button').first());
  }
});

test('the deal needs no scrolling of the page on a phone held sideways @long', async ({
  table,
  page
}) => {
  await page.setViewportSize(SIDEWAYS);
  await sitWithSecrets(table, 'ru', {});
  for (const part of [table.seat(9), table.main]) await expect(part).toBeInViewport(WHOLE);
  await table.tap(table.seat(6));
  await table.tap('look.tap');
  for (const part of [
    page.locator('header'),
    page.locator('.card'),
    table.button('look.hide'),
    table.main
  ])
    await expect(part).toBeInViewport(WHOLE);
});

for (const [step, fields] of Object.entries({
  firstVote: { moves: [pick('protect', 12)] },
  vote: {
    rules: 'classic',
    roles: ['mafia', ...Array(19).fill('citizen')],
    moves: [pick('attack', null)]
  }
}))
  test(`at 200%, the focus stays in view after a keyboard pick in the ${step} @long`, async ({
    table,
    context,
    page
  }) => {
    const devTools = await context.newCDPSession(page);
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await table.sitAt(savedGame({ ...TWENTY, ...fields, progress: { step } }));
    for (const [index, size] of Object.values(SCREENS).entries()) {
      await page.setViewportSize(size);
      await table.pass(500);
      await page.keyboard.press('Tab');
      await table.seat(20 - index).focus();
      await page.keyboard.press('Enter');
      await table.pass(500);
      await expect(page.locator('button:focus')).toBeInViewport(WHOLE);
    }
  });

const TEN_LETTERS = ['Konstantin', 'Владислава', 'Məmmədəliy', 'Maximilian', 'Wilhelmina'].flatMap(
  (name) => [...'aeiouy'].map((last) => name.slice(0, 9) + last)
);

/** The names that are cut short or broken over two lines. */
const brokenNames = (page) =>
  page.evaluate(async (names) => {
    await document.fonts.ready;
    const scope = document.querySelector('dialog[open]') ?? document;
    return [...scope.querySelectorAll('bdi')]
      .filter((each) => names.includes(each.textContent) && each.checkVisibility())
      .filter((each) => {
        const text = document.createRange();
        text.selectNodeContents(each);
        return text.getClientRects().length > 1 || each.scrollWidth > each.clientWidth + 1;
      })
      .map((each) => each.textContent);
  }, TEN_LETTERS);

for (const players of [8, 16, 30])
  test(`on a phone, ${players} names of ten letters are whole in every grid @long`, async ({
    table,
    page
  }) => {
    await page.setViewportSize(SCREENS.phone);
    const game = { rules: 'classic', players, names: TEN_LETTERS, moderator: 'tablet' };
    await table.sitAt(savedGame({ ...game, progress: { step: 'village' } }));
    expect(await brokenNames(page), 'by day').toEqual([]);
    await table.tap('bar.menu');
    await table.tap('menu.players');
    expect(await brokenNames(page), 'the list of players').toEqual([]);
    await table.sitAt(savedGame({ ...game, progress: { step: 'dusk' } }));
    expect(await brokenNames(page), 'a called night').toEqual([]);
    await table.store(savedGame({ ...game, progress: { step: 'dusk', passedRound: true } }));
    await table.tap(table.main);
    await table.pass(1500);
    await table.tap('round.itIsMe');
    await table.seat(2).waitFor();
    expect(await brokenNames(page), 'a night that is passed round').toEqual([]);
  });

for (const language of ['mk', 'ru'])
  test(`on a phone, no news or role is under 11 px, in ${language} @long`, async ({
    table,
    page
  }) => {
    await page.setViewportSize(SCREENS.phone);
    const night = [pick('attack', 8), pick('shoot', 1), pick('peek', 7)];
    await sitWithSecrets(table, language, {
      options: { earlyCadence: true, mayorSelfWard: false },
      moves: [
        ...[pick('protect', 12), suspects(), ...night],
        ...[{ type: 'publish', tell: true }, pick('strike', 13)]
      ],
      progress: { step: 'news' }
    });
    const sizes = await page
      .locator('article :is(p, span:not(.photo), small), [data-seat] .role')
      .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
    expect(sizes.length).toBeGreaterThan(25);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  });

import { NAMES, savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

test('a whole game by keyboard alone, with focus following the step @long', async ({
  table,
  page
}) => {
  async function tabTo(target) {
    const element = await target.elementHandle();
    await element.waitForElementState('enabled');
    for (
      let presses = 0;
      !(await element.evaluate((each) => each === document.activeElement));
      presses++
    ) {
      if (presses > 80) throw new Error(`Tab never reaches ${target}`);
      await page.keyboard.press('Tab');
    }
  }
  /** Tab stops at the chosen one of a group of radios, and the arrows choose another. */
  async function choose(radio) {
    await tabTo(
      page.getByRole('radiogroup').filter({ has: radio }).getByRole('radio', { checked: true })
    );
    for (let presses = 0; presses < 5 && !(await radio.isChecked()); presses++)
      await page.keyboard.press('ArrowDown');
    await expect(radio).toBeChecked();
  }
  table.activate = async (target) =>
    (await target.getAttribute('type')) === 'radio'
      ? choose(target)
      : tabTo(target).then(() => page.keyboard.press('Enter'));
  table.hold = async () => {
    await tabTo(table.button('look.hold'));
    await page.keyboard.down('Space');
    await expect(page.locator('[data-role]')).toBeVisible();
    await page.keyboard.up('Space');
    await expect(page.locator('[data-role]')).toHaveCount(0);
  };

  await table.open();
  await table.setUp({ names: NAMES.slice(0, 8) });
  const { record } = await table.play(async ({ step }) => {
    await expect(page.locator('main :focus'), step.name).toHaveCount(1);
    return step.name === 'cards';
  });
  expect(record.status).toBe('finished');
});

test("a screen reader is told the public words, and no secret, though the host's screen shows them @long", async ({
  table,
  page
}) => {
  const announced = new Set();
  await page.exposeFunction('announced', (text) => announced.add(text));
  await page.addInitScript(() =>
    new MutationObserver(() => {
      for (const region of document.querySelectorAll(
        '[aria-live], [role="status"], [role="alert"]'
      ))
        window.announced(region.textContent);
    }).observe(document, { subtree: true, childList: true, characterData: true })
  );
  const picks = [
    ['protect', 9],
    ['attack', 10],
    ['shoot', 11],
    ['peek', 2],
    ['strike', 1]
  ].map(([type, target]) => ({ type, target }));
  table.plan = picks
    .toSpliced(1, 0, { type: 'suspects', seats: [] })
    .toSpliced(5, 0, { type: 'publish', tell: false });
  await table.sitAt(savedGame({ options: { earlyCadence: true }, progress: { step: 'dusk' } }));
  await table.play(({ step }) => step.name === 'firstVote' && table.plan.length === 0);

  const heard = [...announced].join('\n');
  expect(heard).toContain('Don, open your eyes.');
  expect(heard).toContain(
    'The Don came in the night, and Весна is dead. Let us see the card: a Citizen.'
  );
  // Aysel opens the first vote, and İlkin the second.
  expect(
    NAMES.filter((name) =>
      heard.replace(/(Who do you suspect|It is your turn), \S+/g, '').includes(name)
    )
  ).toEqual(['Весна']);
  expect(heard).not.toContain('Wolf');
});

import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { LONG_NAMES } from '../../helpers/games';

export const setDraft = (page, draft) =>
  page.evaluate(
    (text) => localStorage.setItem('mafia-moderator.draft', text),
    JSON.stringify(draft)
  );

/** A role's tile in the deck being set up. */
export const tile = (page, role) => page.locator(`[data-card="${role}"]`);

export const tiles = (page) =>
  page.locator('[data-card]').evaluateAll((all) => all.map(({ dataset }) => dataset.card));

/** Sets the counts of some roles, through the library. */
export const countRoles = (table, counts) =>
  table.inOptions(async () => {
    await table.tap('deck.add');
    for (const [role, wanted] of Object.entries(counts)) {
      const stepper = table.page.locator(`[data-listed="${role}"] [role="group"]`);
      const now = Number(await stepper.locator('output').textContent());
      const button = stepper.locator('button').nth(wanted > now ? 1 : 0);
      for (let taps = Math.abs(wanted - now); taps > 0; taps--) await table.tap(button);
    }
    await table.tap('common.close');
  });

const WORDY = 'Каждую ночь обходит весь город с фонарём и запоминает, у кого горел свет. ';

/** Twelve own roles with the longest names. Every third has the longest text and every trait. */
const OWN_ROLES = LONG_NAMES.slice(0, 12).map((name, index) => ({
  id: `custom-r${index + 1}`,
  name,
  number: index + 1,
  side: index === 0 ? 'mafia' : 'town',
  ability: ['investigate', 'guard', 'point'][index % 3],
  ...(index % 3 === 1 && { text: WORDY }),
  ...(index % 3 === 0 && {
    text: WORDY.repeat(3).slice(0, 200),
    uses: 9,
    repeat: false,
    immune: true,
    seems: 'citizen',
    lastShot: true,
    meets: true
  })
}));

/** The draft that asks most of every screen: 30 long names, and 30 different cards. */
export const FULLEST_TABLE = {
  rules: 'classic',
  names: LONG_NAMES,
  options: { reveal: 'never', tie: 'revote', doctorRepeat: false },
  customRoles: OWN_ROLES,
  deck: Object.fromEntries(
    [...rulesOf({ rules: 'classic' }).roles.slice(0, 18), ...OWN_ROLES].map(({ id }) => [id, 1])
  )
};

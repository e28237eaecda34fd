import { LONG_NAMES, savedGame } from '../helpers/games';
import { misfits } from './helpers/looks';
import { expect, test } from './helpers/test';

const act = (role, ...seats) => ({ type: 'act', role, seats });
const village = (cards, fields) =>
  savedGame({ rules: 'werewolf', roles: cards.split(' '), ...fields });

async function expectPlayed(table, plan, side) {
  table.plan = [...plan];
  const { record } = await table.play();
  expect(record).toMatchObject({ moves: plan, outcome: { result: { side } } });
  await expect(
    table.page.getByRole('heading', { name: table.t(`werewolf:say.wins.${side}`) })
  ).toBeVisible();
}

test('a host runs Werewolf to the end', async ({ table }) => {
  await table.sitAt(village('werewolf bigwolf seer witch hunter scapegoat villager'));
  table.everyoneLooks = false;
  const plan = [
    ...[act('seer', 1), act('werewolf', 3), act('bigwolf', 5)],
    ...[{ type: 'brew', cure: 3, poison: null }, act('hunter', 2), { type: 'elect', target: 3 }],
    ...[{ type: 'vote', tally: { 1: 1, 4: 2 }, sheriff: 1 }, act('scapegoat', 7)],
    ...[act('seer'), act('werewolf', 7), { type: 'brew', cure: null, poison: 1 }]
  ];
  await expectPlayed(table, plan, 'village');
});

test('the app hosts Werewolf, with a Thief and a Wolf-Hound who join the wolves @long', async ({
  table
}) => {
  const fields = { moderator: 'tablet', spare: ['villager', 'werewolf'] };
  await table.sitAt(village('werewolf thief hound villager villager', fields));
  table.everyoneLooks = false;
  const plan = [
    ...[{ type: 'steal', card: 2 }, { type: 'choose', side: 'wolves' }, act('werewolf', 4)],
    ...[
      { type: 'elect', target: 5 },
      { type: 'vote', tally: { 1: 1, 5: 3 }, sheriff: 1 }
    ]
  ];
  await expectPlayed(table, plan, 'wolves');
  await expect(table.seat(3)).toContainText(table.t('werewolf:title.wolf'));
});

test("a count asks for the Sheriff's vote, adds the Raven's, and survives a reload @long", async ({
  table,
  page
}) => {
  const moves = [act('raven', 3), act('werewolf'), { type: 'elect', target: 30 }];
  const cards = `werewolf raven${' villager'.repeat(28)}`;
  await table.sitAt(village(cards, { names: LONG_NAMES, moves }));
  await table.play(({ step }) => step.prompt === 'hands');
  await expect(table.seat(30)).toContainText(table.t('werewolf:title.sheriff'));
  await expect(table.seat(3)).toContainText(table.t('werewolf:title.raven'));
  for (const seat of [4, 5]) {
    await table.tap(table.seat(seat));
    await table.tap(page.locator('.pad').getByRole('button', { name: '2', exact: true }));
  }
  await table.tap('vote.double.next');
  await table.reload();
  await table.tap('home.resume');
  await expect(table.seat(3)).toBeDisabled();
  await table.tap(table.seat(5));
  await table.tap('vote.double.change');
  await table.tap(page.locator('.stage').getByRole('button', { name: LONG_NAMES[3] }));

  await expect(page.locator('.stage li b')).toHaveText(['2', '3', '2']);
  expect(await misfits(page, { whole: true })).toEqual([]);
  await table.tap('vote.out', { name: LONG_NAMES[3] });
  const vote = { type: 'vote', tally: { 4: 2, 5: 2 }, sheriff: 4 };
  expect((await table.stored()).moves).toEqual([...moves, vote]);
});

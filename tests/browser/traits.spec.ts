import { roundAt } from '../../src/lib/flow/round/layout';
import { savedGame } from '../helpers/games';
import { RECRUITER, REVIVER, traitsTable } from '../helpers/traits';
import { expect, test } from './helpers/test';

const WAYS = {
  'with a host': { moderator: 'host' },
  called: { moderator: 'tablet' },
  'passed round': { moderator: 'tablet', progress: { passedRound: true } }
};
const attack = (target) => ({ type: 'attack', target });
const act = ({ id }, target) => ({ type: 'act', role: id, target });

for (const [way, fields] of Object.entries(WAYS)) {
  test(`${way}, the Witch is asked again, and can change her mind @long`, async ({
    table,
    page
  }) => {
    await table.sitAt(savedGame({ ...traitsTable('witch mafia', 4), ...fields }));
    Object.assign(table, { everyoneLooks: false, plan: [attack(4)] });
    await table.play(({ step, live }) => step.awaits === 'brew' || roundAt(live)?.round === 2);
    if (fields.progress) {
      await table.skip(1500);
      await table.tap(table.main);
      await table.pass(3000);
    }
    const cure = fields.progress ? page.locator('[data-either="1"]') : table.button('pick.cure');
    await table.passUntil(() => cure.isVisible());
    const question = page.locator('[data-ask-again]');
    const before = await table.stored();
    for (const target of [cure, table.seat(4), table.main]) await table.tap(target);
    await expect(question).toHaveText(
      table.t('classic:pick.poisonCured', { names: before.players[3].name })
    );
    const kept = ({ moves, progress }) => moves.length + progress.replies.length;
    expect(kept(await table.stored())).toBe(kept(before));
    await table.tap(table.seat(2));
    await expect(question).toHaveCount(0);
    await table.tap(table.main);
    expect(kept(await table.stored())).toBe(kept(before) + 1);
  });
}

test('with no host, a recruit is told and a dead player is picked and comes back @long', async ({
  table
}) => {
  const moves = [attack(6), act(RECRUITER, null), act(REVIVER, null), { type: 'vote', tally: {} }];
  const game = { ...traitsTable('saul con', 6), ...WAYS['passed round'], moves };
  await table.sitAt(savedGame(game));
  const plan = [attack(null), act(RECRUITER, 3), act(REVIVER, 6)];
  Object.assign(table, { everyoneLooks: false, plan: [...plan] });
  await table.play(({ step }) => step.name === 'news');
  expect((await table.stored()).moves).toEqual([...moves, ...plan]);
});

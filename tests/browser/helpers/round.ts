import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { replyFor } from '../../helpers/replies';

/** Goes through one private screen of a passed-round night, as a player who wants the table's plan. */
export async function answerInRound(table, { live }, onScreen = () => {}) {
  const { page } = table;

  if (!(await page.locator('[data-own]').isVisible())) {
    await table.skip(1500);
    await table.activate(table.main);
  }
  await page.locator('[data-own]').waitFor();
  await table.skip(3000);
  const round = roundAt(live);
  const { seat, other } = replyFor(live, table.plan);
  const { question, eitherOr } = roundScreenView(live, round.done);
  if (question) await table.activate(table.seat(seat ?? 0));
  if (eitherOr) {
    const answer = eitherOr.answers.findIndex((each) => each.other === other);
    await table.activate(page.locator(`[data-either="${answer}"]`));
  }
  await onScreen(round);
  await table.skip(410);
  await table.activate(table.main);
  if (await page.locator('[data-ask-again]').isVisible()) await table.tap(table.main);
  await table.idle();
  const { moves } = await table.stored();
  table.plan.splice(0, moves.length - live.record.moves.length);
}

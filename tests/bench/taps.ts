// A host's taps through whole games in the real app, from "Ready" at the deal to the last screen. Then a second deal,
// with no phones, with most and with all.
import { HOSTED_GAMES } from '../helpers/hostedGames';
import { atTable, closeStudio } from '../pictures/studio';
import { secondDeal } from './secondDeal';

const rows = [];
for (const { record, moves } of HOSTED_GAMES)
  await atTable(async (table) => {
    const { rules, players } = record;
    const looks = Object.fromEntries(players.map((_, index) => [index + 1, 1]));
    await table.sitAt({ ...record, progress: { looks } });
    Object.assign(table, { plan: [...moves], taps: 0 });
    let [wasNight, counted, atNight] = [false, 0, 0];
    const last = await table.play(({ step }) => {
      if (wasNight) atNight += table.taps - counted;
      [wasNight, counted] = [step.phase === 'night', table.taps];
      return step.name === 'cards';
    });
    if (last.record.moves.length !== moves.length) throw new Error(`${rules} went astray`);
    rows.push({ rules, players: players.length, moves: moves.length, atNight, taps: counted });
  });
console.table(rows);
console.table([await secondDeal(0), await secondDeal(12), await secondDeal(16)]);
await closeStudio();

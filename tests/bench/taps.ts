// Counts a host's taps through whole games in the real app, from the end of the deal to the last screen.
import { atTable, closeStudio } from '../pictures/studio';
import { savedGame } from '../helpers/games';

const GAMES = [
  { rules: 'azerbaijani', players: 12 },
  { rules: 'classic', players: 12 },
  { rules: 'sport', players: 10 }
];

const rows = [];
for (const game of GAMES)
  await atTable(async (table) => {
    table.everyoneLooks = false;
    await table.sitAt(savedGame(game));
    await table.play(({ step }) => step.phase !== 'deal');
    const taps = { night: 0, day: 0, end: 0 };
    let [phase, counted] = ['night', table.taps];
    const { record } = await table.play(({ step }) => {
      taps[phase] += table.taps - counted;
      [phase, counted] = [step.phase, table.taps];
      return step.name === 'cards';
    });
    const all = taps.night + taps.day + taps.end;
    rows.push({ ...game, moves: record.moves.length, atNight: taps.night, taps: all });
  });
console.table(rows);
await closeStudio();

// The least time of a called night at each pace, and of one that is passed round. The clock is a stand-in, so the machine makes no difference.
import { leastNights } from '../helpers/night';

const PACES = ['relaxed', 'usual', 'brisk'];
const NIGHTS = 3;
/** A brisk turn's last look is of no set length, so it is the mean of some games. */
const GAMES = 10;

const rows = [];
for (const [rules, players] of [
  ['classic', 7],
  ['classic', 16],
  ['azerbaijani', 8],
  ['azerbaijani', 16]
]) {
  const nights = Array.from({ length: NIGHTS }, (_, night) => ({
    rules,
    players,
    night: night + 1
  }));
  for (const pace of PACES) {
    const games = [];
    for (let seed = 0; seed < (pace === 'brisk' && rules === 'classic' ? GAMES : 1); seed++)
      games.push(await leastNights({ rules, players }, pace, NIGHTS, seed));
    for (const [night, row] of nights.entries()) {
      const seconds = games.reduce((sum, game) => sum + game[night].seconds, 0) / games.length;
      Object.assign(row, { calls: games[0][night].calls, [pace]: Math.round(seconds) });
    }
  }
  const passed = await leastNights(
    { rules, players, progress: { passedRound: true } },
    'usual',
    NIGHTS
  );
  for (const [night, row] of nights.entries()) row.passed = Math.round(passed[night].seconds);
  rows.push(...nights);
}
console.table(rows);

// Takes the README's and the manifest's pictures.
import { SCREENS } from '../browser/helpers/looks';
import { NAMES, savedGame } from '../helpers/games';
import { atTable, closeStudio, shoot } from './studio';

const pick = (type, target) => ({ type, target });
const roles =
  'citizen mayor don citizen traitor citizen commissar mafioso citizen kamikaze wolf citizen maniac citizen mafioso citizen'.split(
    ' '
  );
const moves = [
  pick('protect', 7),
  { type: 'suspects', seats: [4, 8] },
  { type: 'vote', tally: { 4: 6, 8: 10 } },
  pick('attack', 12),
  { type: 'suspects', seats: [] },
  pick('attack', 1),
  pick('shoot', 14),
  ...[
    [4, 11],
    [5, 3],
    [6, 11],
    [7, 11],
    [9, 3],
    [10, 16]
  ].map(([by, target]) => ({ type: 'nominate', by, target }))
];
const firstVote = savedGame({
  roles,
  moves: [...moves.slice(0, 7), { type: 'nominate', by: 3, target: 6 }, ...moves.slice(7)]
});
const news = savedGame({
  roles,
  moderator: 'tablet',
  moves: moves.slice(0, 7),
  progress: { step: 'news' }
});

const host =
  (...paths) =>
  async (table) => {
    await table.sitAt(firstVote);
    await table.tap('bar.show');
    for (const path of paths) await shoot(table.page, path);
  };
await atTable(host('docs/images/host.jpg', 'static/screenshots/wide.jpg'));
await atTable(host('static/screenshots/narrow.jpg'), { viewport: SCREENS.phone });
await atTable(async (table) => {
  await table.sitAt(news);
  await shoot(table.page, 'docs/images/news.jpg');
});
await atTable(async (table) => {
  table.everyoneLooks = false;
  await table.sitAt(savedGame({ rules: 'classic', moderator: 'tablet' }));
  await table.play(({ step }) => step.awaits === 'pair');
  await table.passUntil(() => table.seat(2).isEnabled());
  for (const seat of [2, 8]) await table.tap(table.seat(seat));
  await shoot(table.page, 'docs/images/night.jpg');
});
await atTable(async (table) => {
  const ended = [...moves.slice(0, 7), { type: 'signal', by: 1 }];
  await table.sitAt(savedGame({ roles, moves: ended, progress: { step: 'cards' } }));
  await shoot(table.page, 'docs/images/end.jpg');
});
await atTable(async (table) => {
  await table.open('setup/');
  await table.tap('setup.paste');
  await table.page.locator('textarea').fill(NAMES.slice(0, 11).join('\n'));
  await table.tap(table.page.getByRole('dialog').locator('.main'));
  await shoot(table.page, 'docs/images/setup.jpg');
});
await closeStudio();

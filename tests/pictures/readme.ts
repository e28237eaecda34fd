// Takes the pictures of the README, the manual and the manifest.
import { SCREENS } from '../browser/helpers/looks';
import { openTournament } from '../browser/helpers/organiser';
import type { Table } from '../browser/helpers/table';
import { openLink, PUBLIC_SITE, publish, usePhones } from '../browser/phones/helpers';
import { playedGame } from '../helpers/club';
import { NAMES, savedGame } from '../helpers/games';
import { gamesOf, plannedTournament } from '../helpers/tournaments';
import { atTable, closeStudio, shoot, site } from './studio';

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

async function hostFirstVote(table: Table): Promise<void> {
  await table.sitAt(firstVote);
  await table.tap('bar.show');
}

async function enterNames(table: Table): Promise<void> {
  await table.open('setup/');
  await table.tap('setup.paste');
  await table.page.locator('textarea').fill(NAMES.slice(0, 11).join('\n'));
  await table.tap(table.page.getByRole('dialog').locator('.main'));
}

/** How to reach each picture of docs/images, by its name. */
const SCENES: Record<string, (table: Table) => Promise<unknown>> = {
  setup: enterNames,
  host: hostFirstVote,
  async roles(table) {
    await enterNames(table);
    await table.tap('setup.options');
    await table.page.getByText(table.t('balance.working')).waitFor({ state: 'detached' });
  },
  async card(table) {
    await table.sitAt(savedGame({ rules: 'classic' }));
    await table.tap(table.seat(3));
    await table.button('look.hold').hover();
    await table.page.mouse.down();
  },
  async night(table) {
    table.everyoneLooks = false;
    await table.sitAt(savedGame({ rules: 'classic', moderator: 'tablet' }));
    await table.play(({ step }) => step.awaits === 'pair');
    await table.passUntil(() => table.seat(2).isEnabled());
    for (const seat of [2, 8]) await table.tap(table.seat(seat));
  },
  news: (table) =>
    table.sitAt(
      savedGame({
        roles,
        moderator: 'tablet',
        moves: moves.slice(0, 7),
        progress: { step: 'news' }
      })
    ),
  async werewolf(table) {
    const { players, moves } = playedGame(5, { rules: 'werewolf', players: 14 });
    const roles = players.map(({ role }) => role);
    await table.sitAt(savedGame({ rules: 'werewolf', roles, moves, progress: { step: 'cards' } }));
  },
  async phones(table) {
    await publish(table.page.context(), site);
    table.site = PUBLIC_SITE;
    await table.sitAt(savedGame({ rules: 'classic', players: 8 }));
    await usePhones(table);
    for (const seat of [1, 2, 3, 4, 5, 6]) {
      await openLink(table, seat);
      await table.tap('phones.linked');
    }
    await table.tap('phones.show');
    await table.page.locator('[data-qr]').waitFor();
  },
  async recap(table) {
    const game = playedGame(1);
    await table.store(game);
    await table.open(`recap/?game=${game.id}`);
  },
  async sport(table) {
    const moves = [
      { type: 'nominate', by: 1, target: 7 },
      { type: 'foul', by: 7 },
      { type: 'nominate', by: 2, target: null },
      { type: 'nominate', by: 3, target: 9 }
    ];
    await table.sitAt(savedGame({ rules: 'sport', players: 10, moves }));
  },
  async tournament(table) {
    const cup = plannedTournament({ name: 'Spring Cup', rounds: 4 });
    const organiser = await openTournament(table, cup, gamesOf(cup));
    await organiser.tab('standings');
  }
};

async function take(path: string, scene: (table: Table) => Promise<unknown>, options = {}) {
  await atTable(async (table) => {
    await scene(table);
    await table.idle();
    await shoot(table.page, path);
  }, options);
}

// Words on the command line pick pictures by name.
const asked = process.argv.slice(2);
for (const [name, scene] of Object.entries(SCENES))
  if (asked.length === 0 || asked.includes(name)) await take(`docs/images/${name}.jpg`, scene);
if (asked.length === 0) {
  await take('static/screenshots/wide.jpg', hostFirstVote);
  await take('static/screenshots/narrow.jpg', hostFirstVote, { viewport: SCREENS.phone });
}
await closeStudio();

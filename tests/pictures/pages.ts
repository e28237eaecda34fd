// The pages round a game, for the contact sheets.
import { appendFileSync, cpSync } from 'node:fs';
import { writeTournamentFile } from '../../src/lib/tournament/file';
import { Organiser } from '../browser/helpers/organiser';
import { playedGame } from '../helpers/club';
import { LONG_NAMES, savedGame } from '../helpers/games';
import { gamesOf, plannedTournament } from '../helpers/tournaments';

async function each(table, take, paths) {
  for (const path of paths) {
    await table.open(path);
    await table.idle();
    await take(path || 'home');
  }
}

export async function clubPages(table, take) {
  const games = [1, 2, 3, 4].map((seed) =>
    playedGame(seed, { rules: seed % 2 ? 'azerbaijani' : 'classic' })
  );
  await table.store(...games);
  const paths = 'history/ recap/?game=game-1 standings/ roster/ rules/ roles/ roles/edit/ chart/';
  await each(table, take, ['', ...paths.split(' '), 'settings/', 'settings/check/', 'setup/']);
  await table.open();
  await table.setUp({ names: LONG_NAMES.slice(0, 16) });
  await each(table, take, ['setup/', 'print/', 'recordings/', 'recordings/tonight/', 'practice/']);
  await table.tap(table.main);
  await table.pass(9000);
  await take('practice, at night');
}

export async function tournamentPages(table, take) {
  const organiser = new Organiser(table);
  const cup = plannedTournament({ names: LONG_NAMES.slice(0, 20) });
  const games = gamesOf(cup, 3);
  await each(table, take, ['tournaments/']);
  await organiser.receive(
    Buffer.from(writeTournamentFile(cup, new Map(games.map((game) => [game.id, game]))))
  );
  await take('tournaments');
  await table.tap(table.page.locator('a.panel'));
  await organiser.table(1).waitFor();
  await take('games');
  for (const tab of ['standings', 'players', 'settings']) {
    await organiser.tab(tab);
    await take(tab);
  }
  await each(table, take, ['tournament/plan/?id=cup&stage=2', `protocol/?game=${games[0].id}`]);
}

/** Those that a table sees only when something has happened. */
export async function oddPages(table, take) {
  const { page, site } = table;
  await table.store(playedGame(1));
  await page.locator('[data-offline="ready"]').waitFor();
  await table.reload();
  cpSync('build', '.cache/next-release', { recursive: true });
  appendFileSync('.cache/next-release/service-worker.js', '\n// The next release.');
  site.release('.cache/next-release');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await table.button('update.offer').waitFor();
  await take('update offer');
  await table.tap('install.offer');
  await take('how to install');

  await table.open('recap/?game=game-1');
  await page.evaluate(() => {
    navigator.canShare = () => true;
  });
  await take('recap');
  await table.tap(table.button('common.back'));
  await table.tap(page.getByRole('button', { name: table.t('common.export') }).first());
  await page.getByRole('dialog').waitFor();
  await take('sharing');

  await each(table, take, ['play/', 'recap/?game=none', 'town/']);
  await table.sitAt(savedGame({ moderator: 'tablet' }));
  await table.tap(table.seat(1));
  await take('a card, face down');
  await table.open('play/');
  await take('paused');
  await table.tap('bar.menu');
  await take('menu');
  await table.tap('common.close');
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('A screen broke');
    };
  });
  await table.tap('bar.menu');
  await take('error');
  site.release('build');
}

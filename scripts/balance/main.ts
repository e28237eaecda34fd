// Prints the tables of docs/balance.md. The games are seeded, so every run prints the same.
import { rulesOf } from '../../src/lib/machines/ruleSets';
import { filledUp } from '../../src/lib/engine/deck';
import { oddsOf } from '../../src/lib/simulation/balance';
import { PUBLISHED } from './published';

const GAMES = 20_000;

const percent = (share = 0, digits = 1): string => `${(share * 100).toFixed(digits)}%`;
const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => '--:'));
}

const classic = rulesOf({ rules: 'classic' });
const azerbaijani = rulesOf({ rules: 'azerbaijani' });

heading('Players', 'Mafia', 'Published', 'Ours', 'Difference, in standard errors');
for (const { players, mafia, town } of PUBLISHED) {
  const deck = filledUp<string>({ mafia }, classic.plainRole, players);
  const ours = oddsOf({ rules: classic, options: {}, deck }, GAMES).shares.town ?? 0;
  const error = Math.sqrt((town * (1 - town)) / GAMES);
  row(players, mafia, percent(town, 2), percent(ours, 2), ((ours - town) / error).toFixed(1));
}

heading('Players', 'Clan cards', 'Clan', 'Town', 'Draw');
for (let players = azerbaijani.minPlayers; players <= azerbaijani.maxPlayers; players++) {
  const deck = azerbaijani.deckFor(players);
  const clan = azerbaijani.roles
    .filter(({ side }) => side.id === 'clan')
    .reduce((cards, { id }) => cards + (deck[id] ?? 0), 0);
  const { shares } = oddsOf({ rules: azerbaijani, options: {}, deck }, GAMES);
  row(players, clan, percent(shares.clan), percent(shares.town), percent(shares.draw));
}

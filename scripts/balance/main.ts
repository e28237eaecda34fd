// Prints figures for docs/code/figures.md. The games are seeded, so every run prints the same.
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { oddsOf } from '../../src/lib/simulation/balance';
import { PUBLISHED } from './published';

const GAMES = 20_000;
/** A game that seats more sizes of table than this has a row for every other one. */
const MOST_ROWS = 14;

const percent = (share = 0, digits = 1): string => `${(share * 100).toFixed(digits)}%`;
const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function heading(title: string, ...cells: string[]): void {
  console.log(`\n${title}\n`);
  row(...cells);
  row(...cells.map(() => '--:'));
}

heading('published', 'Players', 'Mafia', 'First kill', 'Published', 'Ours', 'Standard errors');
for (const { players, mafia, first, town, deal } of PUBLISHED) {
  const ours = oddsOf(deal, GAMES).shares.town ?? 0;
  const errors = (ours - town) / Math.sqrt((town * (1 - town)) / GAMES);
  row(players, mafia, first, percent(town, 2), percent(ours, 2), errors.toFixed(1));
}

const starts = RULE_SETS.flatMap((rules) =>
  (rules.presets ?? [{ ...rules, options: {} }]).map((preset) => ({ rules, preset }))
);
for (const { rules, preset } of starts) {
  const { minPlayers, maxPlayers, roles } = rules;
  const step = maxPlayers - minPlayers < MOST_ROWS ? 1 : 2;
  const tables = [];
  for (let players = minPlayers; players <= maxPlayers; players += step) {
    const deck = preset.deckFor(players);
    const killers = roles
      .filter(({ side }) => side.camp === 'killers')
      .reduce((cards, { id }) => cards + (deck[id] ?? 0), 0);
    tables.push({ players, killers, ...oddsOf({ rules, options: preset.options, deck }, GAMES) });
  }
  const reached = new Set(tables.flatMap(({ shares }) => Object.keys(shares)));
  const endings = rules.endings.map(({ id }) => id).filter((id) => reached.has(id));
  heading(preset.id, 'Players', 'Killers', ...endings);
  for (const { players, killers, shares } of tables)
    row(players, killers, ...endings.map((id) => percent(shares[id])));
}

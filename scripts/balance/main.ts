// Prints figures for docs/code/figures.md. The games are seeded, so every run prints the same.
import { parseArgs } from 'node:util';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { oddsOf } from '../../src/lib/simulation/balance';
import { wholeNumber } from '../simulate/options';
import { PUBLISHED } from './published';

const IDS = RULE_SETS.map(({ id }) => id);

function readOptions(): { chosen: readonly string[]; games: number } {
  try {
    const { values } = parseArgs({
      options: { rules: { type: 'string' }, games: { type: 'string', default: '20000' } }
    });
    const chosen = IDS.filter((id) => id === (values.rules ?? id));
    if (chosen.length === 0) throw new Error(`There is no game “${values.rules}”.`);
    return { chosen, games: wholeNumber('games', values.games, 1, 10_000_000) };
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    console.error(`Usage: npm run balance -- [--rules ${IDS.join('|')}] [--games N]`);
    process.exit(2);
  }
}

const { chosen, games } = readOptions();

/** A game that seats more sizes of table than this has a row for every other one. */
const MOST_ROWS = 14;

const percent = (share = 0, digits = 1): string => `${(share * 100).toFixed(digits)}%`;
const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function heading(title: string, ...cells: string[]): void {
  console.log(`\n${title}\n`);
  row(...cells);
  row(...cells.map(() => '--:'));
}

const published = PUBLISHED.filter(({ deal }) => chosen.includes(deal.rules.id));
if (published.length > 0)
  heading('published', 'Players', 'Mafia', 'First kill', 'Published', 'Ours', 'Standard errors');
for (const { players, mafia, first, town, deal } of published) {
  const ours = oddsOf(deal, games).shares.town ?? 0;
  const errors = (ours - town) / Math.sqrt((town * (1 - town)) / games);
  row(players, mafia, first, percent(town, 2), percent(ours, 2), errors.toFixed(1));
}

const starts = RULE_SETS.filter(({ id }) => chosen.includes(id)).flatMap((rules) =>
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
    tables.push({ players, killers, ...oddsOf({ rules, options: preset.options, deck }, games) });
  }
  const reached = new Set(tables.flatMap(({ shares }) => Object.keys(shares)));
  const endings = rules.endings.map(({ id }) => id).filter((id) => reached.has(id));
  heading(rules.presets ? `${rules.id}: ${preset.id}` : rules.id, 'Players', 'Killers', ...endings);
  for (const { players, killers, shares } of tables)
    row(players, killers, ...endings.map((id) => percent(shares[id])));
}

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readCatalogue } from '../../../scripts/vite/messages';
import { format } from '../../../src/lib/messages/format';
import { readFile } from '../../../src/lib/transfer/files/file';
import { ImportPlan } from '../../../src/lib/transfer/files/importPlan';
import { readTournamentFile, scoreFile } from '../../../src/lib/tournament/file';
import { asSaved } from '../../../src/lib/record/record';
import { flawText, roundText } from '../../../src/lib/tournament/flaws';
import { finishedOf } from '../../../src/lib/tournament/played';
import { readStored } from '../../../src/lib/tournament/reader';
import { scoreboardOf } from '../../../src/lib/tournament/scoreboard';
import { admit } from '../../../src/lib/transfer/files/importCheck';

const english = readCatalogue('en');
export const say = ({ says, values }) => format(english[says], values, 'en');

/** A file's text or value, as far as the reader takes it. */
export function opened(file) {
  const read = readFile(
    new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file))
  );
  return 'fault' in read ? read : readTournamentFile(read.contents);
}

/** Each stage's standings, or what is wrong in English. */
export function scored(file) {
  const read = opened(file);
  const results = 'fault' in read ? read : scoreFile(read);
  return 'fault' in results ? flawText(results, say) : results.map(({ standings }) => standings);
}

/** The first stage's rows, by name. */
export function rowsOf(file) {
  const stages = scored(file);
  expect(stages).toBeInstanceOf(Array);
  return Object.fromEntries(stages[0].map((row) => [row.name, { ...row, ...row.stagePoints }]));
}

export const NOW = '2026-03-07T19:00:00.000Z';
export const sent = (value) => JSON.parse(JSON.stringify(value));

export const faultFile = (name) =>
  JSON.parse(readFileSync(`tests/faults/tournament/${name}.json`, 'utf8'));

/** What an import does with a file's copy of the game that this device holds. */
export function arriving(here, there) {
  const plan = new ImportPlan(new Map([['game', sent(here)]]));
  plan.add(sent(there));
  return plan.known
    ? 'known'
    : plan.corrected.length
      ? 'corrected'
      : plan.clashes.length && 'clash';
}

/** The board of a device that holds this tournament and these finished games. */
export function boardOf(tournament, games, roster = []) {
  const held = games.map((game) => {
    const record = asSaved(admit(game).record, game.id, NOW);
    return [game.id, { state: 'finished', record, finished: finishedOf(record).finished }];
  });
  return scoreboardOf(readStored(sent(tournament)), new Map(held), roster);
}

export const warningsOn = ({ tournament, faultyRounds }) =>
  faultyRounds.map((round) => roundText(tournament, round, say));

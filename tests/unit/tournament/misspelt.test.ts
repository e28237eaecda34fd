import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { flawText } from '../../../src/lib/tournament/flaws';
import { misspeltFields } from '../../../src/lib/tournament/misspelt';
import { readFile } from '../../../src/lib/transfer/files/file';
import { fileOf, paperGame } from '../../helpers/tournaments';
import { faultFile, say } from './support';

const named = (file) =>
  misspeltFields(readFile(new TextEncoder().encode(JSON.stringify(file))).contents).map((flaw) =>
    flawText(flaw, say)
  );
const game = (sheet, fields) => paperGame({ side: 'town', ...sheet }, fields);
const GOOD = game();

test.each([
  [game({}, { Awards: { 1: 1 } }), '"Awards" counts for nothing. Should it be "awards"?'],
  [game({}, { penalty: { 1: -1 } }), 'Should it be "penalties"?'],
  [game({}, { firstShot: 4 }), 'Should it be "sheet.firstShot"?'],
  [game({ awards: { 1: 1 } }), '"sheet.awards" counts for nothing. Should it be "awards"?'],
  [game({ blacks_named: 2 }), 'Should it be "sheet.blacksNamed"?'],
  [game({ forfiet: 2 }), 'Should it be "sheet.forfeit"?'],
  [game({ bestMove: [1, 2, 3] }), 'Its fields are: side, firstShot,'],
  [
    { ...GOOD, players: GOOD.players.map((each) => ({ ...each, personID: each.name })) },
    '"personId"?'
  ]
])(
  "a game's misspelt or misplaced field %# is named once, in a tournament or by itself",
  (bad, said) => {
    expect(named(fileOf([GOOD, bad]))).toEqual([expect.stringContaining(said)]);
    expect(named([GOOD, bad])).toEqual([expect.stringMatching(/^Game 2: /)]);
  }
);

test('so are the scoring and a weight', () =>
  expect(
    named({
      format: 2,
      tournament: { name: 'Cup', scorring: {}, stages: [{ name: 'Final', wieght: 2, games: [] }] }
    })
  ).toEqual([
    expect.stringContaining('"scoring"?'),
    expect.stringMatching(/^Stage “Final”: .*"weight"\?/)
  ]));

test("the app's own fields, and a club's notes, are not misspellings", () => {
  const noted = game({ judge: 'Ann' }, { cards: 'blue', source: 'paper', table: 2 });
  expect(
    [fileOf([noted]), faultFile('replan-judge'), faultFile('undo-after')].flatMap(named)
  ).toEqual([]);
});

const score = (name) =>
  spawnSync(
    process.execPath,
    ['dist/cli/main.js', 'score', `tests/faults/tournament/${name}.json`],
    { encoding: 'utf8' }
  );

test('the score command refuses a misspelt field, and names a faulty round beside its table', () => {
  const refused = score('misspelt-fields');
  expect([refused.status, JSON.parse(refused.stdout).error.message]).toEqual([
    1,
    expect.stringMatching(/game 1: The field "award" .* game 1: The field "sheet.firstshot"/)
  ]);
  expect(score('replan-organiser')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\{"stage":"Qualifying".*\n$/),
    stderr: expect.stringContaining('round 2: The players at table 1 differ from the plan.')
  });
});

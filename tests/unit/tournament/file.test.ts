import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readFile, writeBackup } from '../../../src/lib/transfer/files/file';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { standingOf } from '../../../src/lib/record/standing';
import { withEveryGamePlanned, writeTournamentFile } from '../../../src/lib/tournament/file';
import { relationOf } from '../../../src/lib/tournament/merge';
import { readStored } from '../../../src/lib/tournament/reader';
import { NAMES, savedGame } from '../../helpers/games';
import {
  CARDS,
  fileOf,
  gamesOf,
  movesGame,
  paperGame,
  plannedTournament
} from '../../helpers/tournaments';
import { opened, rowsOf, say, scored } from './support';

const GOOD = paperGame({ side: 'town' });
const PLAYED = movesGame(3);
const twins = GOOD.players.map((player) => ({ ...player, personId: 'one' }));

test.each([
  [paperGame({}), /“sheet.side” must be one of: mafia, town, draw/],
  [paperGame([]), /“sheet” is missing or wrong/],
  [
    paperGame({ side: 'town', firstShot: 11 }),
    /“sheet.firstShot” must be a seat from 1 to 10, or null, not 11/
  ],
  [
    paperGame({ side: 'town', blacksNamed: 4 }),
    /“sheet.blacksNamed” must be a whole number from 0 to 3/
  ],
  [paperGame({ side: 'town', removed: [2, 2] }), /“sheet.removed” must list different seats/],
  [{ ...GOOD, awards: { 3: 5.1 } }, /“awards.3” must be a number from 0 to 5, not 5.1/],
  [{ ...GOOD, awards: { 3: '0,3' } }, /“awards.3” must be a number from 0 to 5, not "0,3"/],
  [{ ...PLAYED, penalties: { 3: 0.4 } }, /“penalties.3” must be a number from -5 to 0/],
  [{ ...GOOD, awards: { 11: 0.3 } }, /“awards” names seat "11", but the seats are 1 to 10/],
  [paperGame({ side: 'town' }, { roles: CARDS.with(0, 'mafia') }), /deck must have 1/],
  [paperGame({ side: 'town' }, { roles: CARDS.with(0, null) }), /not fully dealt/],
  [{ ...GOOD, sheet: undefined }, /“moves” is missing/],
  [{ ...GOOD, players: twins }, /Seats 1 and 2 have the same personId/],
  [savedGame({ rules: 'classic' }), /Its rules are "classic"/],
  [{ ...PLAYED, moves: [{ type: 'attack', target: 1 }] }, /move 1: The game waits for “nominate”/],
  [{ ...paperGame({ side: 'draw' }), id: 'first' }, /Game 1 in this file has the same id/],
  [null, /not a game record/]
])('bad game %# is named, with its fault', (game, message) => {
  const said = scored(fileOf([{ ...GOOD, id: 'first' }, game]));
  expect(said).toMatch(/^Stage “Heats”, game 2[:,]/);
  expect(said).toMatch(message);
});

const changed = (fields) => ({
  format: 2,
  tournament: { ...fileOf([GOOD]).tournament, ...fields }
});

test.each([
  [changed({ scoring: { wins: 1 } }), /no field "wins". Its fields are: win,/],
  [changed({ scoring: { win: '1' } }), /“scoring.win” must be a number/],
  [changed({ scoring: { bestMove: [0, 0.25] } }), /“scoring.bestMove” must be a list of 4 numbers/],
  [changed({ scoring: { ciWon: [0, null] } }), /“scoring.ciWon.1” must be a number/],
  [changed({ scoring: { awardAdds: 1 } }), /true or false/],
  [
    changed({ stages: [{ name: 'Final', weight: -1, games: [] }] }),
    /^Stage “Final”: The field “weight”/
  ],
  [changed({ stages: [{ name: 'Final' }] }), /^Stage “Final”: The field “games”/],
  [changed({ stages: {} }), /“stages” is missing/],
  [{ ...fileOf([]), format: 99 }, /newer version/],
  [{ format: 2, tournament: null }, /“tournament” is missing or wrong/],
  [GOOD, /not a tournament file/]
])('bad file %# is refused, with its fault', (file, message) =>
  expect(scored(file)).toMatch(message)
);

test("what the app adds does not change a file's points, even if it can't be read", () => {
  const stages = [{ name: 'Heats', schedule: 'by lot', games: [GOOD] }];
  expect(scored(changed({ id: 7, players: [1], apart: 'x', scoring: undefined, stages }))).toEqual(
    scored(fileOf([GOOD]))
  );
  const twice = { ...GOOD, id: 'one' };
  expect(scored(fileOf([twice, twice]))).toEqual(scored(fileOf([GOOD])));
});

test.each([0.5, -0.5])('a removal and a forfeit of %d each cost the player that much', (rate) => {
  const game = paperGame({ side: 'mafia', removed: [5], forfeit: 6 });
  const file = fileOf([game], { removal: rate, forfeit: rate });
  expect([4, 5].map((at) => rowsOf(file)[NAMES[at]].total)).toEqual([-0.5, -0.5]);
  expect(readStored(file.tournament).scoring).toMatchObject({ removal: -0.5, forfeit: -0.5 });
});

test('a sheet has no replay, but imports as a finished game', () => {
  const game = paperGame({ side: 'mafia', firstShot: 5, removed: [7] });
  const { error } = standingOf(game);
  expect([error.move, say(error.fault)]).toEqual([null, expect.stringContaining('on paper')]);
  expect(admit(game).record).toMatchObject({
    status: 'finished',
    outcome: {
      result: { side: 'mafia', winners: [1, 2, 3] },
      deaths: [
        { seat: 5, cause: 'mafia' },
        { seat: 7, cause: 'foul' }
      ]
    }
  });
});

test('to a game with no scoring, a sheet and awards are unknown fields', () =>
  expect(standingOf(savedGame({ rules: 'classic', sheet: 1, awards: 'gold' }))).toHaveProperty(
    'standing'
  ));

test('an exported tournament comes back as the same one, and its sheets stand in place of moves', () => {
  const tournament = readStored({ ...plannedTournament(), sponsor: 'kept' });
  const [played, { id }] = gamesOf(tournament, 2);
  const games = [played, admit({ ...GOOD, id }).record];
  const text = writeTournamentFile(tournament, new Map(games.map((game) => [game.id, game])));
  const { sponsor, stages } = JSON.parse(text).tournament;
  expect([sponsor, ...stages[0].games.map((game) => 'moves' in game)]).toEqual([
    'kept',
    true,
    false
  ]);
  expect(relationOf(tournament, withEveryGamePlanned(opened(text)))).toBe('same');
});

test('a file with no plan gets one from its games, the same at every import', () => {
  const other = paperGame({ side: 'town' }, { names: NAMES.slice(10) });
  const [first, later] = [
    [GOOD, other],
    [GOOD, other, GOOD]
  ].map((games) => withEveryGamePlanned(opened(fileOf(games))));
  expect(later.players).toHaveLength(20);
  expect(later.stages[0].schedule.map(({ round, table }) => [round, table])).toEqual([
    [1, 1],
    [1, 2],
    [2, 1]
  ]);
  expect(later.stages[0].schedule.slice(0, 2)).toEqual(first.stages[0].schedule);
  expect(readStored(later)).toEqual(later);
});

test('a backup holds its tournaments', () => {
  const [text] = writeBackup({ games: [], tournaments: [{ name: 'Cup' }] });
  expect(readFile(new TextEncoder().encode(text)).contents.tournaments).toEqual([{ name: 'Cup' }]);
});

test('the score command prints a line a stage, or an error', () => {
  const score = (file) => {
    const { status, stdout } = spawnSync(
      process.execPath,
      ['dist/cli/main.js', 'score', `tests/frozen/${file}.json`],
      { encoding: 'utf8' }
    );
    return [
      status,
      ...stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    ];
  };
  const [status, heats, final] = score('format-2/tournament-file');
  expect([status, heats.stage, heats.standings.length, final.stage]).toEqual([
    0,
    'Qualifying',
    21,
    'Final'
  ]);
  expect(final.standings[0]).toEqual({
    place: 1,
    name: expect.any(String),
    games: 1,
    wins: 1,
    extra: 0.5,
    ci: 0.05,
    total: 1.55
  });
  expect(score('format-1/backup')).toEqual([
    1,
    { error: { message: expect.stringContaining('not a tournament file') } }
  ]);
});

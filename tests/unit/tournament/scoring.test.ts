import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { finishedOf, replayByRules } from '../../../src/lib/tournament/played';
import { gameAt, skipAnnouncements } from '../../../src/lib/record/position';
import { readRecord } from '../../../src/lib/record/record';
import { deathsOf, replayRecord } from '../../../src/lib/record/standing';
import { overall, topOf } from '../../../src/lib/tournament/standings';
import { seeds } from '../../helpers/seeds';
import { CARDS, fileOf, movesGame, paperGame, SPORT } from '../../helpers/tournaments';
import { rowsOf, say, scored } from './support';

// A is the Don, B and C are Mafia, D is the Sheriff.
const names = [...'ABCDEFGHIJ'];
const game = (sheet, fields = {}) => paperGame(sheet, { names, ...fields });
const times = (count, sheet) => Array(count).fill(game(sheet));
const SHOT = { side: 'mafia', firstShot: 5, blacksNamed: 1 };

test('a side wins whole, and a draw has no winners', () => {
  const rows = rowsOf(
    fileOf(
      ['town', 'town', 'mafia', 'draw'].map((side) => game({ side })),
      { win: 1.5 }
    )
  );
  expect(rows.B).toMatchObject({ games: 4, wins: 1, extra: 0, ci: 0, total: 1.5 });
  expect(rows.J).toMatchObject({ games: 4, wins: 2, total: 3 });
});

test.each([
  ['two blacks named', { blacksNamed: 2 }, {}, {}, 0.25],
  ['three, in a draw', { blacksNamed: 3, side: 'draw' }, {}, {}, 0.5],
  ['a smaller award', { blacksNamed: 3 }, { awards: { 5: 0.3 } }, {}, 0.5],
  ['a larger award', { blacksNamed: 2 }, { awards: { 5: 0.3 } }, {}, 0.3],
  ['an equal award', { blacksNamed: 2 }, { awards: { 5: 0.25 } }, {}, 0.25],
  ['an award that adds', { blacksNamed: 2 }, { awards: { 5: 0.3 } }, { awardAdds: true }, 0.55],
  ['a penalty beside it', { blacksNamed: 3 }, { penalties: { 5: -0.4 } }, {}, 0.1],
  ['a removal and a forfeit', { firstShot: 6, removed: [5], forfeit: 5 }, {}, {}, -1.5]
])('the extra points for %s', (_, sheet, verdicts, scoring, extra) =>
  expect(rowsOf(fileOf([game({ ...SHOT, ...sheet }, verdicts)], scoring)).E.extra).toBe(extra)
);

test('a black who is shot first gets no best move and no Ci', () =>
  expect(rowsOf(fileOf([game({ side: 'town', firstShot: 2, blacksNamed: 3 })])).B.total).toBe(0));

test.each([
  ['once, under the floor', [game(SHOT)], {}, 0.1],
  ['twice: the second re-scores the first', times(2, SHOT), {}, 0.4],
  ['more often than B', times(6, SHOT), {}, 2.4],
  ['in a game that red won', [game({ ...SHOT, side: 'town' })], {}, 0.05],
  [
    'in games that pay none, which still count',
    [game(SHOT), game({ ...SHOT, blacksNamed: 0 }), game({ ...SHOT, side: 'draw' })],
    {},
    0.3
  ],
  ['once in 15 games', [game(SHOT), ...times(14, { side: 'town' })], {}, 0.0667],
  [
    'where B is a half that floats put just under',
    [game(SHOT), ...times(24, { side: 'town' })],
    { ciShare: 0.58, ciMax: 1.5 },
    0.1
  ],
  ['where B would be 0', [game(SHOT)], { ciFloor: 0 }, 0.4]
])('Ci for being shot first %s', (_, games, scoring, ci) =>
  expect(rowsOf(fileOf(games, scoring)).E.ci).toBe(ci)
);

test('places go by total, extra, wins, wins as Don or Sheriff, and times shot first', () => {
  const places = (games, scoring) =>
    scored(fileOf(games, scoring))[0]
      .map(({ place, name }) => place + name)
      .join(' ');
  expect(places([game({ side: 'town', firstShot: 9 }, { awards: { 2: 1, 10: 0.1 } })])).toBe(
    '1J 2B 3D 4I 5E 5F 5G 5H 9A 9C'
  );
  expect(places([game({ side: 'mafia' })], { win: 0 })).toMatch(/^1A 2B 2C 4D 4E/);
  // 0.1 + 0.2 is 0.3.
  const sums = [{ 5: 0.1, 6: 0.3 }, { 5: 0.2 }].map((awards) => game({ side: 'draw' }, { awards }));
  expect(places(sums)).toMatch(/^1E 1F 3A/);
});

test('players are matched by id, or else by name, under their latest name', () => {
  const withFirst = (...first) => {
    const { players, ...rest } = game({ side: 'mafia' });
    return { ...rest, players: players.map((player, at) => ({ ...player, ...first[at] })) };
  };
  const [rows] = scored(
    fileOf([
      withFirst({ name: ' anna' }, { name: 'Max', personId: 'x' }),
      withFirst({ name: 'Anna', personId: 'a' }, { name: 'Max', personId: 'y' }),
      withFirst({ name: 'Anya', personId: 'a' }, { name: 'Anna' })
    ])
  );
  const games = (name) => rows.filter((row) => row.name === name).map((row) => row.games);
  expect(['Anya', 'Anna', 'Max'].map(games)).toEqual([[3], [1], [1, 1]]);
});

test('each stage is scored alone, and overall the finalists are above the rest', () => {
  const file = fileOf(times(3, { side: 'mafia' }));
  const finalists = [...'KBCDEFGHIJ'];
  file.tournament.stages.push({
    name: 'Final',
    weight: 1.5,
    games: [game({ side: 'town' }, { names: finalists })]
  });
  const stages = scored(file);
  expect(stages[1][0]).toMatchObject({ name: 'D', games: 1, total: 1 });
  const rows = overall(file.tournament, stages);
  expect(rows.map(({ name, total }) => name + total).join(' ')).toBe(
    'B3 C3 D1.5 E1.5 F1.5 G1.5 H1.5 I1.5 J1.5 K0 A3'
  );
  expect(topOf(rows, 3).level).toEqual([]);
  expect(topOf(rows, 4).level.map(({ name }) => name)).toEqual([...'EFGHIJ']);
});

test.each([
  [{ side: 'town' }, { 1: 0.4, 5: 0.7, 6: 0.1 }, []],
  [{ side: 'town' }, { 1: 0.5, 5: 0.8 }, [/Seat 1.*loser.*0.4/, /Seat 5.*winner.*0.7/, /1.3.*1.2/]],
  [{ side: 'town' }, { 1: 0.1, 2: 0.1, 3: 0.1, 4: 0.1, 5: 0.1, 6: 0.1 }, [/5 players/]],
  [{ side: 'draw' }, { 1: 0.1 }, [/draw/]],
  [{ side: 'town', blacksNamed: 2, forfeit: 5 }, {}, [/nobody who was shot/, /Seat 5 forfeited/]],
  [{ side: 'town', firstShot: 5, removed: [5] }, {}, [/both shot first and removed/]]
])('the sheet %j with the awards %j is taken, with its warnings', (sheet, awards, warnings) => {
  const { finished } = finishedOf(readRecord(game(sheet, { awards })).record);
  expect(SPORT.scoring.warnings(finished).map(say)).toEqual(
    warnings.map((each) => expect.stringMatching(each))
  );
});

test('a game scores the same from its moves as from its sheet, and nothing until it is over', () => {
  const played = Array.from({ length: seeds(12, 200) }, (_, seed) =>
    movesGame(seed, shuffled(names, seeded(seed)))
  );
  const onPaper = played.map(({ moves, ...rest }) => ({
    ...rest,
    sheet: finishedOf({ ...rest, moves }).finished.sheet
  }));
  const unfinished = [
    { ...played[0], moves: played[0].moves.slice(0, -1) },
    { ...played[1], status: 'abandoned' },
    { ...played[2], moves: [], players: CARDS.map((_, at) => ({ name: names[at], role: null })) }
  ];
  expect(scored(fileOf([...played, ...unfinished]))).toEqual(scored(fileOf(onPaper)));
  expect(Object.values(rowsOf(fileOf(played))).some(({ ci }) => ci > 0)).toBe(true);
});

test('the rules alone take just the games that the statechart takes, and end them as it does', () => {
  const told = (end) => [SPORT.scoring.sheetOf(end), end.fouls, end.result, deathsOf(end)];
  const outcomes = { taken: 0, refused: 0 };
  for (let seed = 0; seed < seeds(15, 300); seed++) {
    const draw = seeded(seed);
    const whole = movesGame(seed);
    const at = draw(whole.moves.length);
    const stray = whole.moves[draw(whole.moves.length)];
    for (const moves of [
      whole.moves,
      whole.moves.toSpliced(at, 1),
      whole.moves.toSpliced(at, 0, stray),
      whole.moves.toSpliced(at, 0, { type: 'foul', by: draw(10) + 1 }),
      [...whole.moves, stray]
    ]) {
      const record = { ...whole, moves };
      const { position, refused } = replayRecord(record);
      const end = gameAt(skipAnnouncements(position));
      const straight = replayByRules(record);
      expect(straight && told(straight), `seed ${seed}`).toEqual(
        refused || !end.result ? null : told(end)
      );
      outcomes[straight ? 'taken' : 'refused']++;
    }
  }
  expect(Math.min(outcomes.taken, outcomes.refused)).toBeGreaterThan(15);
});

import { describe, expect, test } from 'vitest';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { moderatorScript } from '../../../src/lib/flow/script';
import { timerAt } from '../../../src/lib/flow/timer';
import { noticeOfMove, noticeOfUndo } from '../../../src/lib/machines/table/notice';
import { recordOf } from '../../../src/lib/record/liveGame';
import { standingOf } from '../../../src/lib/record/standing';
import { randomSetup } from '../../../scripts/simulate/random';
import { judgeView } from '../../../src/lib/views/hosting/judge';
import { tableLog } from '../../../src/lib/views/log';
import { seatMenuView } from '../../../src/lib/views/hosting/seatMenu';
import { tableView } from '../../../src/lib/views/table';
import { answer } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { night, removal, speeches, SPORT } from '../../helpers/sport';
import { change, gameIn, make, reloaded, screens, sit, stepIn, takeBack, tap } from '../liveGames';

/** What the table sees and hears, and how long it lasts. The steps of a turn look alike, and count as one. */
function perceived(lives) {
  const scenes = [];
  for (const live of lives) {
    // The end of the game is public.
    if (gameIn(live).result) break;
    const { key, seconds, rings } = timerAt(live, {}) ?? {};
    const said = stepIn(live).name === 'answer' ? scenes.at(-1).said : moderatorScript(live);
    const text = JSON.stringify([tableView(live), said, key?.split('.', 3), seconds, rings]);
    if (text !== scenes.at(-1)?.text) scenes.push({ text, said, live });
  }
  return scenes;
}

test('games with other cards and other checks look and sound the same, and take as long', () => {
  const compared = { scenes: 0, afterNightTwo: 0, outAgainstIn: 0 };
  for (let seed = 0; seed < seeds(25, 600); seed++) {
    const draw = seeded(seed);
    const setup = randomSetup('sport', 10, draw);
    const choose = (live) => answer(gameIn(live), stepIn(live).awaits, draw);
    const played = [...screens(sit(setup), choose)];
    const open = played.at(-1).position.moves.filter(({ type }) => type !== 'act');
    const twin = screens(sit({ ...setup, roles: shuffled(setup.roles, draw) }), (live) =>
      stepIn(live).awaits === 'act' ? choose(live) : open.shift()
    );
    const [ours, theirs] = [perceived(played), perceived(twin)];
    const last = Math.min(ours.length, theirs.length) - 1;
    expect(tableLog(theirs[last].live)).toEqual(tableLog(ours[last].live));

    for (const [index, one] of ours.slice(0, theirs.length).entries()) {
      const other = theirs[index];
      expect(other.text, `seed ${seed}`).toBe(one.text);
      compared.scenes++;
      compared.afterNightTwo += Number(gameIn(one.live).round > 2);
      compared.outAgainstIn += Number(stepIn(one.live).name !== stepIn(other.live).name);
    }
  }
  expect(compared.scenes).toBeGreaterThan(800);
  expect(compared.afterNightTwo).toBeGreaterThan(100);
  expect(compared.outAgainstIn).toBeGreaterThan(10);
});

test('whom the blacks shot is not on the table before the morning', () => {
  const [first, second] = [1, 2].map((seat) => [
    ...screens(sit({ ...SPORT, moves: [...speeches(1), night(seat)[0]] }), (live) =>
      stepIn(live).phase === 'night' ? answer(gameIn(live), stepIn(live).awaits, seeded(0)) : null
    )
  ]);
  const byNight = (lives) => lives.filter((live) => stepIn(live).phase === 'night').map(tableView);
  expect(byNight(first).map(({ caller }) => caller)).toContain('victim');
  expect(byNight(first)).toEqual(byNight(second));
  expect(tableView(first.at(-1)).seats.filter(({ dead }) => dead)).toMatchObject([
    { seat: 1, card: null }
  ]);
});

test("nor is it on the judge's seats or in their menus, until the secrets are shown", () => {
  const byNight = (victim, withSecrets) =>
    [
      ...screens(sit({ ...SPORT, moves: [...speeches(1), night(victim)[0]] }), (live) =>
        stepIn(live).phase === 'night' ? answer(gameIn(live), stepIn(live).awaits, seeded(0)) : null
      )
    ]
      .filter((live) => stepIn(live).phase === 'night')
      .map((live) => ({
        judge: judgeView(live, withSecrets),
        menus: tableView(live).seats.map(({ seat }) => seatMenuView(live, seat, withSecrets))
      }));
  for (const victim of [2, 7, 8, 10]) expect(byNight(victim, false)).toEqual(byNight(1, false));

  const [{ judge, menus }] = byNight(1, true);
  expect(judge.seats[0]).toMatchObject({ untold: true, mayFoul: false });
  expect(menus[0].cause).toBeDefined();
  expect(menus[0].conduct.map(({ move }) => move.type)).toEqual(['forfeit']);
});

describe("a sanction on tonight's victim", () => {
  const SEAT = 4;
  const foul = change('giveFoul', { seat: SEAT });
  const remove = change('move', { move: removal(SEAT) });
  const afterShot = (victim, made) =>
    sit({ ...SPORT, moves: [...speeches(1), ...night(victim, 2, 3).slice(0, made)] });

  /** All that someone who watches the judge sees and hears of these taps. */
  function watched(live, taps) {
    return taps.map((tapped) => {
      const before = live;
      live = reloaded(tapped(before));
      return {
        notice: (tapped === takeBack ? noticeOfUndo : noticeOfMove)(before, live),
        table: tableView(live),
        judge: judgeView(live, false),
        menu: seatMenuView(live, SEAT, false),
        log: JSON.stringify(tableLog(live)).replaceAll(',"uncounted":true', '')
      };
    });
  }

  test.each([1, 2, 3])(
    'looks as it does on a living player, after move %i of the night',
    (made) => {
      const taps = [foul, remove, takeBack, foul, foul, foul, takeBack];
      const living = watched(afterShot(5, made), taps);
      expect(living.map(({ table }) => table.seats[SEAT - 1].fouls)).toEqual([1, 1, 1, 2, 3, 4, 3]);
      expect(watched(afterShot(SEAT, made), taps)).toEqual(living);
    }
  );

  test('changes no ruling: they keep their best move and last words, and the vote is held', () => {
    const morning = (live) =>
      [
        ...screens(
          live,
          (at) => stepIn(at).awaits === 'bestMove' && { type: 'bestMove', seats: [8] }
        )
      ].at(-1);
    const [plain, sanctioned] = [afterShot(SEAT, 3), remove(foul(afterShot(SEAT, 3)))].map(morning);
    expect(stepIn(plain).name).toBe('speech');
    expect(gameIn(sanctioned)).toEqual(gameIn(plain));
    expect(standingOf(recordOf(sanctioned, ''))).toEqual(standingOf(recordOf(plain, '')));
    expect(foul(sanctioned)).toBeNull();
  });

  test('is the only one that a record may leave uncounted', () => {
    expect(make({ type: 'foul', by: SEAT, uncounted: true })(afterShot(5, 1))).toBeNull();
  });
});

test('the nominees are not on the table until they are read out', () => {
  const speaking = (named) =>
    sit({ ...SPORT, moves: speeches(1, named).slice(0, 9), progress: { step: 'speech.10' } });
  const last = tap(6)(speaking({ 1: 4, 2: 3 }));
  expect(tableView(last)).toEqual(tableView(speaking({})));

  const read = make({ type: 'nominate', by: 10, target: 6 })(last);
  expect(tableView(read).lines[0].seats).toEqual([4, 3, 6]);
  expect(tableView(read).seats.filter(({ suspect }) => suspect)).toHaveLength(3);
});

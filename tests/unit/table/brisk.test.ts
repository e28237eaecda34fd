import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { drawChoiceTime } from '../../../src/lib/machines/moderator/choiceTime';
import { savedGame } from '../../helpers/games';
import { seeds } from '../../helpers/seeds';
import { Room } from './room';
import { byChance, distances, player, TABLES } from './sleepers';

// Test files share their modules. This one needs a session that was loaded with the spy, and no other may get it.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());
// The real one runs, until a test puts a naive one in its place to see it caught.
vi.mock('../../../src/lib/machines/moderator/choiceTime', { spy: true });
afterEach(() => vi.mocked(drawChoiceTime).mockReset());

const ROLES = ['mafia', 'doctor', 'officer'];
const NIGHTS = 4;
const pick = (type, target) => ({ type, target });
const tap = (seat) => ({ type: 'tapSeat', seat });
const NO_VOTE = { type: 'vote', tally: {} };

async function briskTable(seed, fields = {}) {
  const roles = [...ROLES, ...Array(7).fill('citizen')];
  const game = { rules: 'classic', moderator: 'tablet', roles, progress: { step: 'village' } };
  const room = new Room(savedGame({ ...game, ...fields }));
  Object.assign(room, { seed, preferences: { pace: 'brisk' } });
  const table = room.window();
  await table.open();
  return { room, table };
}

/** The seconds from each call of a role to its being sent to sleep. */
function lengthsOf({ sounds }, role) {
  const times = (name) => sounds.filter(({ sound }) => sound === name).map(({ at }) => at);
  const calls = times(`ask.${role}`);
  return times(`sleep.${role}`).map((at, night) => (at - calls[night]) / 1000);
}

/** Four nights through the real session. On the first, the Mafia kill the Doctor or the Officer. */
async function overheard(seed) {
  const { room, table } = await briskTable(seed * 10);
  const draw = seeded(-seed);
  const players = Object.fromEntries(ROLES.map((role) => [role, player(TABLES.ordinary, draw)]));
  const [dead, living] = seed % 2 ? ['doctor', 'officer'] : ['officer', 'doctor'];
  let night = 0;
  const later = (seconds, event) => room.clock.setTimeout(() => table.send(event), seconds * 1000);
  room.hear = (sound) => {
    room.sounds.push({ sound, at: room.clock.now() });
    const role = sound.match(/^ask\.(\w+)/)?.[1];
    if (!role || (role === dead && night > 1)) return;
    const victim = night === 1 ? ROLES.indexOf(dead) + 1 : 2 + night;
    const seconds = players[role](night);
    later((seconds ?? 10) / 2, tap(role === 'mafia' ? victim : 6 + night));
    if (seconds) later(seconds, { type: 'confirm' });
  };
  for (night = 1; night <= NIGHTS; night++) {
    await table.tap('next');
    await room.pass(100_000);
    if (night === NIGHTS) break;
    while (!table.step.awaits) await table.tap('next');
    await table.tap({ type: 'move', move: NO_VOTE }, 'next');
  }
  table.close();
  const game = {
    mafia: lengthsOf(room, 'mafia'),
    living: lengthsOf(room, living),
    dead: lengthsOf(room, dead)
  };
  expect(Object.values(game).map(({ length }) => length)).toEqual([NIGHTS, NIGHTS, NIGHTS]);
  expect(table.live.position.moves).toHaveLength(3 * NIGHTS);
  return game;
}

async function cluesThatTell(count, annotate) {
  const games = [];
  for (let seed = 1; seed <= count; seed++) games.push(await overheard(seed));
  const found = distances(games);
  await annotate(JSON.stringify({ games: count, byChance: byChance(count), found }));
  return found.filter(({ distance }) => distance > byChance(count)).map(({ clue }) => clue);
}

describe('sleepers with a stopwatch', () => {
  const GAMES = seeds(24, 150);

  test("can't tell a dead role's turns from a living one's", async ({ annotate }) => {
    expect(await cluesThatTell(GAMES, annotate)).toEqual([]);
  });

  test("could, if the dead took a constant time, even the table's mean", async ({ annotate }) => {
    vi.mocked(drawChoiceTime).mockReturnValue(6);
    expect(await cluesThatTell(GAMES, annotate)).toContain('too steady');
  });
});

describe('over many more games, with the draw alone', () => {
  /** The same four nights, with the session's last look added to each turn. */
  function imagined(kind, drawTime, seed) {
    const draw = seeded(seed);
    const [heard, game] = [[], { mafia: [], living: [], dead: [] }];
    const order = seed % 2 ? ['mafia', 'living', 'dead'] : ['mafia', 'dead', 'living'];
    const players = order.map(() => player(kind, draw));
    for (let round = 1; round <= NIGHTS; round++)
      for (const [index, caller] of order.entries()) {
        const isDrawn = caller === 'dead' && round > 1;
        const seconds = isDrawn
          ? drawTime(heard, { caller, round }, 20, draw)
          : players[index](round);
        heard.push({ caller, round, seconds });
        game[caller].push((seconds ?? 20) + 4 + draw(2000) / 1000);
      }
    return game;
  }
  const widest = (kind, drawTime) => {
    const games = Array.from({ length: seeds(600, 3000) }, (_, seed) =>
      imagined(kind, drawTime, seed)
    );
    return distances(games).reduce((most, each) => (each.distance > most.distance ? each : most));
  };

  test.for(Object.keys(TABLES))(
    'no clue is right 6 times in 10 at a table that is %s',
    async (kind, { annotate }) => {
      const found = widest(TABLES[kind], drawChoiceTime);
      await annotate(JSON.stringify(found));
      expect(found.distance, found.clue).toBeLessThan(0.2);
    }
  );

  test("a copy of any earlier turn would give away a role that isn't like the others", () => {
    const copy = (heard, _, __, draw) => heard[draw(heard.length)].seconds;
    expect(widest(TABLES.uneven, copy).distance).toBeGreaterThan(0.3);
  });

  test('with nothing heard yet, the times still vary, and some run out', () => {
    const draw = seeded(1);
    const times = Array.from({ length: 300 }, () =>
      drawChoiceTime([], { caller: 'doctor', round: 1 }, 20, draw)
    );
    const chosen = times.filter((seconds) => seconds !== null);
    expect(new Set(chosen).size).toBe(chosen.length);
    expect([
      chosen.length < 295,
      Math.min(...chosen) < 2,
      Math.max(...chosen) > 15,
      Math.max(...chosen) < 20
    ]).toEqual([true, true, true, true]);
  });
});

describe("the Officer's turn on night 2", () => {
  const night = (victim) => [pick('attack', victim), pick('save', null), pick('investigate', null)];
  const before = (victim) => ({
    moves: [...night(victim), NO_VOTE, pick('attack', null), pick('save', null)],
    progress: { step: 'sleep.doctor' }
  });
  const [DEAD, ALIVE] = [before(3), before(9)];

  /** What is heard from the call on. `play` gets the table as the turn opens. */
  async function turn(fields, play = async () => {}) {
    const at = await briskTable(0, fields);
    while (!at.table.moderator.hasTag('open')) await at.room.pass(1000);
    await play(at);
    await at.room.pass(60_000);
    const sounds = at.room.sounds.filter(({ sound }) => /officer|reminder/.test(sound));
    const call = sounds.findLast(({ sound }) => sound === 'ask.officer');
    return sounds.slice(sounds.indexOf(call) + 1).map(({ sound, at }) => [sound, at - call.at]);
  }
  const choosing =
    (seconds, ...taps) =>
    async ({ room, table }) => {
      const { at } = room.sounds.at(-1);
      await room.pass(at + seconds * 1000 - room.writeTime - room.clock.now());
      for (const event of [...taps, { type: 'confirm' }]) table.send(event);
    };

  test.each([3, 17])(
    'ends 4 to 6 seconds after a choice at %i, answer or none, dead or alive',
    async (seconds) => {
      vi.mocked(drawChoiceTime).mockReturnValue(seconds);
      const dead = await turn(DEAD);
      expect(dead.slice(0, -1)).toEqual(seconds > 15 ? [['reminder', 15_000]] : []);
      expect(Math.abs(dead.at(-1)[1] - (seconds + 5) * 1000)).toBeLessThanOrEqual(1000);
      // The tap's own save comes first, and the choice waits for it.
      for (const choice of [tap(1), { type: 'tapNobody' }]) {
        const alive = await turn(
          ALIVE,
          async (at) => (await at.table.tap(choice), choosing(seconds)(at))
        );
        expect(alive).toEqual(dead);
      }
    }
  );

  test('is as long for a blocked look as for a free one', async () => {
    const roles = [...ROLES, 'escort', ...Array(6).fill('citizen')];
    const lengths = [];
    for (const [target, saw] of [
      [3, false],
      [9, true]
    ]) {
      const moves = [
        { type: 'act', role: 'escort', target },
        pick('attack', null),
        pick('save', null)
      ];
      lengths.push(
        await turn({ roles, moves, progress: { step: 'sleep.doctor' } }, async (at) => {
          await choosing(3, tap(1))(at);
          await at.room.pass(100);
          expect(!!at.table.live.position.snapshot.context.game.answers.at(-1).saw).toBe(saw);
        })
      );
    }
    expect(lengths[0]).toEqual(lengths[1]);
  });

  test('runs out of time alike, and then a tapped seat counts', async () => {
    vi.mocked(drawChoiceTime).mockReturnValue(null);
    let stored;
    const alive = await turn(
      ALIVE,
      ({ room, table }) => ((stored = () => room.stored()), table.tap(tap(1)))
    );
    expect(alive.map(([sound]) => sound)).toEqual(['reminder', 'sleep.officer']);
    expect(await turn(DEAD)).toEqual(alive);
    expect(stored().moves.at(-1)).toEqual(pick('investigate', 1));
  });

  test('is not shortened by a tap for the dead', async () => {
    expect(await turn(DEAD, choosing(1.5, tap(1)))).toEqual(await turn(DEAD));
  });

  test('takes its full time after a reload: dead, alive, or with the choice made', async () => {
    const reloading =
      (early, late) =>
      async ({ room, table }) => {
        await table.tap(...early);
        table.close();
        const again = room.window();
        await again.open();
        await room.passUntil(() => again.moderator.hasTag('open'));
        await again.tap(...late);
      };
    const choice = [tap(1), 'confirm'];
    for (const [fields, early, late] of [
      [DEAD, [], []],
      [ALIVE, choice, []],
      [ALIVE, [], choice]
    ])
      expect(await turn(fields, reloading(early, late))).toEqual([
        ['reminder', 15_000],
        ['sleep.officer', 24_000]
      ]);
  });

  test('is drawn from the turns that were heard before a reload', async () => {
    const { room, table } = await briskTable(0, {
      ...DEAD,
      moves: DEAD.moves.slice(0, -1),
      progress: { step: 'sleep.mafia' }
    });
    await room.passUntil(() => table.moderator.hasTag('open'));
    await choosing(7, tap(1))({ room, table });
    await room.passUntil(() => table.step.name === 'sleep');
    table.close();
    await room.window().open();
    await room.pass(30_000);
    const [heard, next] = vi.mocked(drawChoiceTime).mock.lastCall;
    expect(next.caller).toBe('officer');
    expect(heard).toEqual([{ caller: 'doctor', round: 2, seconds: expect.closeTo(7, 1) }]);
  });
});

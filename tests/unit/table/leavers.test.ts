import { describe, expect, test } from 'vitest';
import { randomSetup } from '../../../scripts/simulate/random';
import { faceDown } from '../../../src/lib/engine/capabilities/realCards';
import { drawOne, seeded } from '../../../src/lib/engine/chance';
import { living } from '../../../src/lib/engine/table';
import { isCallUnanswered, leavingOf } from '../../../src/lib/flow/leavers';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { moderatorScript } from '../../../src/lib/flow/script';
import { targetsAt } from '../../../src/lib/flow/task';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { standingOf } from '../../../src/lib/record/standing';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { hostInstructionAt } from '../../../src/lib/views/hosting/host';
import { leavingViews } from '../../../src/lib/views/hosting/leaving';
import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { stepView } from '../../../src/lib/views/step';
import { tableView } from '../../../src/lib/views/table';
import { seeds } from '../../helpers/seeds';
import { night, speeches, SPORT } from '../../helpers/sport';
import { change, gameIn, goOn, make, reloaded, sit, stepIn, takeBack } from '../liveGames';
import { atTable } from './room';

const CLAN = ['don', 'wolf', 'mafioso'];
const AZERBAIJANI = {
  rules: 'azerbaijani',
  roles: [
    ...CLAN,
    'commissar',
    'mayor',
    'kamikaze',
    'traitor',
    'maniac',
    ...Array(4).fill('citizen')
  ]
};
const [DON, WOLF, MAYOR, KAMIKAZE, CITIZEN] = [1, 2, 5, 6, 9];
const DAY_ONE = [
  { type: 'protect', target: 10 },
  { type: 'suspects', seats: [] }
];
const CLASSIC = {
  rules: 'classic',
  roles: ['mafia', 'mafia', 'doctor', 'cupid', ...Array(6).fill('citizen')]
};
const [DOCTOR, CUPID] = [3, 4];

const leaving = (live, seat) => ({ type: 'moveOrWait', move: leavingOf(live, seat) });
const back = (live, seat) => ({ ...leaving(live, seat), type: 'cancelWaitingMove' });
const leaves = (seat) => (live) => change('moveOrWait', leaving(live, seat))(live);
const next = change('next');
const after = (live, ...taps) => taps.reduce((each, tap) => reloaded(tap(each)), live);
const dead = (live) => gameIn(live).deaths.map(({ seat, cause }) => `${seat} ${cause}`);
const isTalking = (live) => ['discussion', 'speech'].includes(stepIn(live).name);

/** Taps Next until the day's talk, and fails if a step needs more than that. */
function toTheTalk(live) {
  const said = [];
  for (; !isTalking(live); live = after(live, next))
    said.push(...moderatorScript(live).map(({ say }) => say));
  return { live, said };
}

describe('with a host', () => {
  const donsTurn = () => sit({ ...AZERBAIJANI, moves: DAY_ONE, progress: { step: 'choose.don' } });

  test('an absent Don is called, kills nobody, and is out after the news', () => {
    const called = after(donsTurn(), leaves(DON));
    expect(moderatorScript(called)).toEqual(moderatorScript(donsTurn()));
    expect(hostInstructionAt(called)).toMatchObject({ says: 'leaver.callAsUsual', seats: [DON] });
    expect(stepView(called).kind).toBe('announcement');
    expect(tableView(called).seats[0]).toMatchObject({ hasLeft: true, dead: false, card: null });

    const news = after(called, next, next);
    expect([stepIn(news).name, dead(news)]).toEqual(['news', []]);
    expect(news.position.moves.at(-1)).toEqual({ type: 'attack', target: null });
    // The Wolf is still at the table, and so takes revenge.
    const revenge = after(news, next, next);
    expect([stepIn(revenge).awaits, dead(revenge)]).toEqual(['revenge', ['1 left', '2 bond']]);
  });

  test('a Wolf who has left too takes no revenge', () => {
    const { live } = toTheTalk(after(donsTurn(), leaves(DON), leaves(WOLF)));
    expect(dead(live)).toEqual(['1 left', '2 bond']);
    expect(live.position.moves.at(-1)).toEqual({ type: 'skipTurn' });
    expect(live.progress.waitingMoves).toEqual([]);
  });

  test('a Kamikaze who leaves and is killed dies once, and takes nobody along', () => {
    const shot = after(donsTurn(), leaves(KAMIKAZE), make({ type: 'attack', target: KAMIKAZE }));
    expect(dead(toTheTalk(shot).live)).toEqual(['6 don']);
  });

  test('a dead player can be said to have left during their last act, and at no other time', () => {
    const news = after(donsTurn(), make({ type: 'attack', target: KAMIKAZE }), next);
    const offered = (live) => leavingViews(live).some(({ seat }) => seat === KAMIKAZE);
    expect([news, goOn(news)].map(offered)).toEqual([false, true]);
    expect(after(goOn(news), leaves(KAMIKAZE)).position.moves.at(-1)).toEqual({
      type: 'blast',
      target: null
    });
  });

  test('a Mayor who leaves at the deal protects nobody, and the table is still woken', () => {
    const { live, said } = toTheTalk(after(sit(AZERBAIJANI), leaves(MAYOR)));
    expect([dead(live), gameIn(live).titles]).toEqual([['5 left'], []]);
    expect(said.slice(-2)).toEqual(['say.morning', 'say.out.left']);
  });

  test("with real cards the host still learns a leaver's card, and a reload forgets none", () => {
    let live = sit({ ...faceDown(rulesOf(AZERBAIJANI), AZERBAIJANI), deal: 'cards' });
    for (live = leaves(MAYOR)(live); !isTalking(live);) {
      const { awaits, caller: role } = stepIn(live);
      const seats = [AZERBAIJANI.roles.indexOf(role) + 1];
      live = after(live, awaits === 'identify' ? make({ type: awaits, role, seats }) : next);
    }
    expect([gameIn(live).roles, dead(live)]).toEqual([AZERBAIJANI.roles, ['5 left']]);
  });

  test('an heir who has left is out in the morning, and the next Mafioso succeeds', () => {
    const roles = [...AZERBAIJANI.roles, 'mafioso'];
    const moves = [DAY_ONE[0], { type: 'expel', target: DON, reason: 'oath' }];
    const revenge = goOn(sit({ ...AZERBAIJANI, roles, moves }));
    const picked = after(revenge, leaves(3), make({ type: 'revenge', target: CITIZEN }), next);
    const { live } = toTheTalk(
      after(picked, change('move', { move: { type: 'succeed', target: 3 } }))
    );
    expect(gameIn(live).titles.at(-1)).toEqual({ title: 'don', seat: 13 });
  });

  test("one undo takes back an absent role's turn, and another the leaving", () => {
    const called = after(donsTurn(), leaves(DON), next, takeBack);
    expect([stepIn(called).awaits, isCallUnanswered(called)]).toEqual(['attack', true]);
    expect(isCallUnanswered(after(called, takeBack))).toBe(false);
  });

  test("in sport a leaver's check runs by the clock, and their removal cancels the next vote", () => {
    const shot = sit({ ...SPORT, moves: [...speeches(1), night(null)[0]] });
    const called = after(shot, leaves(10));
    expect([stepIn(called).caller, stepView(called).kind]).toEqual(['don', 'watch']);
    const { live } = toTheTalk(after(called, next, make(night(null)[2])));
    expect([dead(live), gameIn(live).cancelledDay]).toEqual([['10 foul'], 2]);
  });
});

describe('called by the app', () => {
  /** Plays a night in which nobody taps but for `tapping`, and gives all that is heard, with its time. */
  async function heardAtNight(fields, seat, { pace = 'usual', seed = 0, tapping } = {}) {
    const { room, table } = await atTable({ ...fields, moderator: 'tablet' }, { pace });
    for (let draws = 0; draws < seed; draws++) table.device.draw(2);
    await table.tap(leaving(table.live, seat));
    room.heard();
    for (let second = 0; table.step.eyes; second++) {
      expect(second).toBeLessThan(300);
      tapping?.(table);
      await room.pass(1000);
    }
    return { sounds: room.sounds, table };
  }

  test("an absent Cupid pairs nobody, in a call that sounds and lasts as anyone's", async () => {
    const dusk = { ...CLASSIC, progress: { step: 'dusk' } };
    const absent = await heardAtNight(dusk, CUPID);
    expect(absent.table.live.position.moves.at(-1)).toEqual({ type: 'skipTurn' });
    expect(gameIn(goOn(absent.table.live)).news.map(({ kind }) => kind)).toEqual(['quiet-night']);

    const tapping = (table) => {
      if (table.step.awaits === 'pair' && !table.live.progress.picks)
        for (const seat of [7, 8]) table.send({ type: 'tapSeat', seat });
    };
    const present = await heardAtNight(dusk, CITIZEN, { tapping });
    const calls = ({ sounds }) =>
      sounds.slice(0, sounds.findIndex(({ sound }) => sound === 'sleep.cupid') + 1);
    expect(calls(absent).length).toBeGreaterThan(6);
    expect(calls(absent)).toEqual(calls(present));
  });

  test("at a brisk pace a leaver's turn takes the times that a dead role's does", async () => {
    const moves = [
      { type: 'attack', target: DOCTOR },
      { type: 'save', target: null },
      { type: 'pair', seats: [7, 8] },
      { type: 'vote', tally: {} }
    ];
    const killed = { ...CLASSIC, moves, progress: { step: 'dusk' } };
    const alive = { ...killed, moves: [{ type: 'attack', target: 10 }, ...moves.slice(1)] };
    const lengths = new Set();
    for (let seed = 0; seed < 5; seed++) {
      const { sounds } = await heardAtNight(alive, DOCTOR, { pace: 'brisk', seed });
      expect(sounds).toEqual((await heardAtNight(killed, CITIZEN, { pace: 'brisk', seed })).sounds);
      lengths.add(sounds.at(-1).at);
    }
    expect(lengths.size).toBeGreaterThan(2);
  });

  test("an absent Don's call ends by itself, after a time that varies", async () => {
    const dusk = { ...AZERBAIJANI, moves: DAY_ONE, progress: { step: 'dusk' } };
    const lengths = new Set();
    for (let seed = 0; seed < 5; seed++) {
      const { sounds, table } = await heardAtNight(dusk, DON, { seed });
      const at = (name) => sounds.find(({ sound }) => sound === name).at;
      expect(table.live.position.moves.at(-1)).toEqual({ type: 'attack', target: null });
      lengths.add(at('sleep.don') - at('wake.don'));
    }
    expect(lengths.size).toBe(5);
    expect(Math.min(...lengths)).toBeGreaterThan(2000);
  });

  test('a night that waits for Cupid goes on once the table says who has left', async () => {
    const { room, table } = await atTable({
      ...CLASSIC,
      moderator: 'tablet',
      progress: { step: 'dusk' }
    });
    await room.pass(300_000);
    expect(table.step.awaits).toBe('pair');
    await table.tap('pause');
    await table.tap(leaving(table.live, CUPID), 'resume');
    await room.passUntil(() => table.step.name === 'daybreak');
    await table.tap('next', 'next');
    expect(dead(table.live)).toEqual(['4 left']);
  });

  test("nobody can take a leaver's turn, or look at their card or news", async () => {
    const turn = { ...AZERBAIJANI, moves: DAY_ONE, progress: { step: 'choose.don' } };
    const { table } = await atTable({ ...turn, moderator: 'tablet' });
    await table.tap(leaving(table.live, DON), { type: 'tapSeat', seat: 9 }, 'confirm');
    expect(table.live.position.moves).toEqual(DAY_ONE);

    const moves = [
      { type: 'attack', target: null },
      { type: 'save', target: null },
      { type: 'pair', seats: [7, 8] }
    ];
    for (const fields of [{}, { moves, progress: { step: 'lovers' } }]) {
      const { table } = await atTable({ ...CLASSIC, moderator: 'tablet', ...fields });
      await table.tap(leaving(table.live, 7), { type: 'look', seat: 7, again: false });
      expect(table.is('look')).toBe(false);
      expect(targetsAt(table.live)).toEqual([1, 2, 3, 4, 5, 6, 8, 9, 10]);
    }
  });
});

describe('with real cards and no host', () => {
  const blank = faceDown(rulesOf(CLASSIC), CLASSIC);
  const toldButCupid = (changes = {}) => {
    const cards = Object.fromEntries(CLASSIC.roles.map((role, index) => [index + 1, role]));
    delete cards[CUPID];
    const told = { cards: { ...cards, ...changes }, matched: null };
    return sit({ ...blank, deal: 'cards', moderator: 'tablet', progress: { told } });
  };
  const check = change('ready');

  test('a player who leaves without telling their card gets the one that is left', () => {
    expect(check(toldButCupid())).toBeNull();
    expect(gameIn(after(toldButCupid(), leaves(CUPID), check)).roles).toEqual(CLASSIC.roles);
  });

  test('a card that is told too often still fails the check', () => {
    const checked = after(toldButCupid({ [CITIZEN]: 'mafia' }), leaves(CUPID), check);
    expect(checked.progress.told.matched).toBe(false);
  });

  test('told cards go with players who swap chairs', () => {
    const swap = change('swapChairs', { seats: [1, CUPID], withCards: true });
    const { roles } = gameIn(after(toldButCupid(), swap, leaves(1), check));
    expect([roles[0], roles[CUPID - 1]]).toEqual(['cupid', 'mafia']);
  });
});

describe('passed round', () => {
  const ROUND = { ...CLASSIC, moderator: 'tablet', progress: { step: 'dusk', passedRound: true } };

  /** The next player takes the device, and gives each question the last seat that it offers. */
  async function look({ room, table }) {
    const { seat } = roundAt(table.live);
    await room.passUntil(() => table.now.can({ type: 'takeTablet' }));
    await table.tap('takeTablet');
    while (roundAt(table.live)?.seat === seat) {
      await room.passUntil(() => table.is('mayReply'));
      const index = roundAt(table.live).done;
      const picked = roundScreenView(table.live, index).question?.targets.at(-1) ?? null;
      await table.tap({ type: 'reply', index, seat: picked, other: false });
    }
    return seat;
  }

  test("leavers are passed over, and an absent partner's silence is no vote", async () => {
    const at = await atTable(ROUND);
    const { table } = at;
    for (const seat of [2, CUPID, 10]) await table.tap(leaving(table.live, seat));
    const looked = [];
    while (roundAt(table.live)) looked.push(await look(at));
    expect(looked).toEqual([1, 3, 5, 6, 7, 8, 9]);
    expect(table.live.position.moves).toEqual([
      { type: 'attack', target: 10 },
      { type: 'save', target: 10 },
      { type: 'skipTurn' }
    ]);
  });

  test('a player who is back before the next one has looked gets their turn', async () => {
    const at = await atTable(ROUND);
    const { table } = at;
    await table.tap(leaving(table.live, 1));
    expect(roundAt(reloaded(table.live))).toMatchObject({ seat: 2, place: 1, players: 9 });
    await table.tap(back(table.live, 1));
    expect(await look(at)).toBe(1);
  });

  test('a pick made before leaving counts, and the night ends when the last to look has left', async () => {
    const at = await atTable({ ...ROUND, roles: CLASSIC.roles.with(1, 'citizen') });
    const { table } = at;
    while (roundAt(table.live).seat < 10) await look(at);
    await table.tap(leaving(table.live, 1), leaving(table.live, 10));
    expect(roundAt(table.live)).toBeNull();
    expect(table.live.position.moves[0]).toEqual({ type: 'attack', target: 10 });
  });

  test("a player who is passed over in mid-look does not get the next one's screen", async () => {
    const { room, table } = await atTable(ROUND);
    await room.passUntil(() => table.now.can({ type: 'takeTablet' }));
    await table.tap('takeTablet', leaving(table.live, 1));
    expect([roundAt(table.live).seat, table.is('ownScreen')]).toEqual([2, false]);
  });
});

test.each(RULE_SETS)(
  '$id: whoever leaves, and whenever, the game ends and its record replays',
  async (rules) => {
    let waited = 0;
    for (let seed = 0; seed < seeds(6, 80); seed++) {
      const draw = seeded(seed);
      const moderator = rules.needsHost || seed % 3 === 0 ? 'host' : 'tablet';
      const setup = randomSetup(rules.id, rules.minPlayers + 3, draw);
      const { room, table } = await atTable({
        ...setup,
        moderator,
        progress: { passedRound: seed % 3 === 2 }
      });
      const gone = [];
      for (let taps = 0; table.step.phase !== 'end'; taps++) {
        expect(taps, `seed ${seed} is stuck`).toBeLessThan(2000);
        if (gone.length < 4 && table.step.phase !== 'day' && draw(8) === 0) {
          gone.push(drawOne(living(gameIn(table.live)), draw));
          await table.tap(leaving(table.live, gone.at(-1)));
          waited += table.live.progress.waitingMoves.length;
        }
        await table.tap(...nextTaps(table.now, draw));
        await room.pass(moderator === 'host' ? 0 : 4000);
        if (isTalking(table.live))
          expect(living(gameIn(table.live)).filter((seat) => gone.includes(seat))).toEqual([]);
      }
      expect(table.failures).toEqual([]);
      expect(standingOf(room.stored()).standing.result, `seed ${seed}`).not.toBeNull();
    }
    expect(waited).toBeGreaterThan(5);
  }
);

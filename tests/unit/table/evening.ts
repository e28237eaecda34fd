import { drawOne, seeded } from '../../../src/lib/engine/chance';
import { living } from '../../../src/lib/engine/table';
import { hasLeft, isCallUnanswered, leavingOf } from '../../../src/lib/flow/leavers';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { isWaitingMoveDue } from '../../../src/lib/flow/waitingMoves';
import { faceDown } from '../../../src/lib/engine/capabilities/realCards';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { marksOn } from '../../../src/lib/record/marks';
import { gameAt } from '../../../src/lib/record/position';
import { standingOf } from '../../../src/lib/record/standing';
import { randomSetup } from '../../../scripts/simulate/random';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { savedGame } from '../../helpers/games';
import { Room } from './room';

/**
 * In milliseconds. A role that does not answer is called again after 30 seconds. If it answers at the last moment,
 * "close your eyes" waits up to 6 more, so that nobody can place the tap. The rest is for the words and a slow write.
 */
const LONGEST_SILENCE = 30_000 + 6000 + 5000;
const LONGEST_STEP = 600_000;

const sameMoves = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * One game that the tablet moderates, through the real session, moderator and saver, while things go
 * wrong. The players know only what they hear. It throws at the first broken promise, and counts its mishaps.
 */
export async function evening(seed, reached, inspect = undefined) {
  const draw = seeded(seed);
  const { id, minPlayers } = drawOne(
    RULE_SETS.filter(({ needsHost }) => !needsHost),
    draw
  );
  const setup = randomSetup(id, minPlayers + draw(8), draw);
  const room = new Room(
    savedGame({
      ...setup,
      ...([0, 5, 11].includes(seed % 16) && { deal: 'cards', ...faceDown(rulesOf(setup), setup) }),
      moderator: 'tablet',
      progress: { passedRound: seed % 8 === 0 }
    })
  );
  Object.assign(room, { inspect, phraseTime: 1200, writeTime: 5 + draw(60) });
  room.preferences = { pace: ['relaxed', 'usual', 'brisk'][seed % 3] };
  const count = (what) => (reached[what] = (reached[what] ?? 0) + 1);
  const broken = [];
  const promise = (holds, what) => holds || broken.push(`at ${room.clock.now()} ms: ${what}`);

  let asleep = false;
  let lastSound = 0;
  room.hear = (sound) => {
    if (sound.startsWith('wake.')) promise(asleep, `${sound} was said to open eyes`);
    if (sound === 'dusk' || sound === 'closeEyes') asleep = true;
    if (sound === 'morning' || sound === 'chime') asleep = false;
    if (sound === 'chime' || sound.startsWith('cards.')) count(sound);
    lastSound = room.clock.now();
  };

  /** The moves whose result the table has seen, and those of them that it was not warned might be lost. */
  let [shown, safe] = [[], []];
  let marks = 0;
  let table;
  const windows = [];

  async function sitDown(how) {
    const window = (table = room.window());
    windows.push(window);
    await window.open({ how, tapped: false });
    await room.passUntil(() => !window.is('opening'));
    // Its claim could not be written until after another window's.
    if (!window.is('seated')) return sitDown('takeOver');
    const { moves } = window.live.position;
    promise(sameMoves(moves.slice(0, safe.length), safe), 'a saved move was lost');
    shown = safe = moves;
    window.table.subscribe(() => {
      if (window !== table || !window.is('seated') || window.live.position.moves === shown) return;
      shown = window.live.position.moves;
      if (window.unsaved.size > 0) return void count('move shown unsaved');
      safe = shown;
      promise(sameMoves(room.stored().moves, shown), 'a move was shown before it was on disk');
    });
  }

  const spell = (fault, strikes) => {
    room.faults[fault] = strikes;
    room.clock.setTimeout(
      () => room.faults[fault] === strikes && delete room.faults[fault],
      500 + draw(20_000)
    );
  };

  // Whoever pauses, reloads or changes windows has their eyes open, and the others soon do.
  const MISHAPS = {
    async pause() {
      table.send({ type: 'pause' });
      asleep = false;
      await room.pass(draw(60_000));
      asleep = false;
    },
    async reload() {
      table.close();
      asleep = false;
      await sitDown('open');
    },
    async 'second window'() {
      const first = table;
      const unsaved = first.unsaved.size > 0 && shown;
      // A frozen window runs nothing, so it was covered as it was hidden.
      first.isDeaf = draw(3) === 0;
      if (first.isDeaf) first.send({ type: 'pause' });
      await sitDown('takeOver');
      asleep = false;
      if (unsaved) kept.push(unsaved);
    },
    async 'mark from elsewhere'() {
      room.mark('export');
      marks++;
    },
    'failing writes': () =>
      spell('write', () => drawOne(['error', 'error', 'hang', 'slow', undefined], draw)),
    'failing voice': () => spell('voice', () => draw(2) === 0),
    async leaver() {
      const seat = drawOne(living(gameAt(table.live.position)), draw);
      await MISHAPS.pause();
      if (seat) table.send({ type: 'moveOrWait', move: leavingOf(table.live, seat) });
    },
    // Nobody taps for a while, so a turn runs out or is called again.
    daydream: () => wait(20_000 + draw(25_000))
  };
  const kept = [];

  async function wait(milliseconds) {
    for (let left = milliseconds; left > 0; left -= 4000) {
      await room.pass(Math.min(left, 4000));
      promise(
        !asleep || room.clock.now() - lastSound <= LONGEST_SILENCE,
        'sleepers were left in silence'
      );
      promise(
        asleep || !table.moderator?.hasTag('open'),
        'a private screen was open to a waking table'
      );
    }
  }

  await sitDown('open');
  let [place, since] = ['', 0];
  // A game that ends in memory can still be lost to another window, and is then taken over and ended again.
  const isOver = () =>
    table.step.prompt === 'cards' && table.is('seated') && table.unsaved.size === 0;
  while (!isOver() && broken.length === 0) {
    // Troubles come together.
    if (draw(table.unsaved.size > 0 ? 3 : 12) === 0) {
      const mishap = drawOne(Object.keys(MISHAPS), draw);
      count(asleep ? `${mishap} at night` : mishap);
      await MISHAPS[mishap]();
    }
    // Cupid alone may not pick nobody, and has one turn in a game in which to be slow.
    if (table.step.awaits === 'pair' && draw(3) === 0) await MISHAPS.daydream();
    // A window that was behind may have caught up just as another took over.
    if (table.sessionNow.matches('superseded')) await sitDown('takeOver');
    if (table.is('noVoice') && table.step.eyes !== 'closing' && draw(4) === 0) {
      await table.tap('changeWay');
      count('passed round in mid-night');
    }
    for (const event of nextTaps(table.now, draw)) table.send(event);
    await wait(500 + draw(5000));
    if (table.is('ownScreen')) count('own screen');
    if (isCallUnanswered(table.live)) count('unanswered call');
    promise(!hasLeft(table.live, roundAt(table.live)?.seat), 'the round waits for a leaver');
    promise(!isWaitingMoveDue(table.live), 'the day is open with a leaver still in the game');
    const now = JSON.stringify([
      shown.length,
      table.live.progress.replies.length,
      table.live.progress.told,
      table.live.position.snapshot.value
    ]);
    if (now !== place) [place, since] = [now, room.clock.now()];
    promise(
      room.clock.now() - since < LONGEST_STEP,
      `stuck at ${now} in ${JSON.stringify(table.now.value)}`
    );
    for (const { failures } of windows) promise(failures.length === 0, failures[0]?.stack);
  }

  room.faults = {};
  await table.tap('leave');
  await room.pass(60_000);
  const record = room.stored();
  if (broken.length === 0) {
    promise(
      record.status === 'finished' && sameMoves(record.moves, shown),
      'the game on disk is not the one that was played'
    );
    promise(standingOf(record).standing?.result, 'the record does not replay to its end');
    promise(
      marksOn(record).filter((mark) => mark === 'export').length === marks,
      'a mark was lost'
    );
    promise(
      windows.every((window) => window.isClosed || window.unsaved.size === 0),
      'a saver never caught up'
    );
    promise(room.rain === 0, 'the rain never stopped');
    const copies = [...room.disk.values()].map((row) => row.record.moves);
    for (const moves of kept)
      promise(
        copies.some((copy) => sameMoves(copy.slice(0, moves.length), moves)),
        "a superseded window's moves were lost"
      );
    if (copies.length > 1) count('abandoned copy');
  }
  if (broken.length > 0) throw new Error(`Seed ${seed}, ${broken[0]}`);
}

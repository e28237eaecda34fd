import { expect } from 'vitest';
import { drawOne, seeded } from '../../../src/lib/engine/chance';
import { overrule } from '../../../src/lib/engine/capabilities/overruling';
import { faceDown } from '../../../src/lib/engine/capabilities/realCards';
import { isSecret } from '../../../src/lib/engine/step';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { Hidden } from '../../../src/lib/machines/shared/hidden';
import { HABITS } from '../../../src/lib/record/habits';
import { resume } from '../../../src/lib/record/liveGame';
import { undoPointOf } from '../../../src/lib/record/undoPoints';
import { randomSetup } from '../../../scripts/simulate/random';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { conductAt } from '../../../src/lib/flow/conduct';
import { leavingOf } from '../../../src/lib/flow/leavers';
import { isWaitingMoveDue } from '../../../src/lib/flow/waitingMoves';
import { slipsAt } from '../../../src/lib/views/hosting/slips';
import { savedGame } from '../../helpers/games';
import { Room } from './room';

const PLAIN = `next skip back undo undo redo confirm tapNobody tapOtherChoice
  recount dealAgain changeWay takeTablet pause resume repeat showSecrets showStepSecret eyesClosed hideSecrets showCard ready press press close close
  startTimer stopTimer`.split(/\s+/);

/** Anything that a screen could send, whether or not it is on offer. */
function anyTap(table, draw) {
  const seat = () => draw(table.live.record.players.length) + 1;
  const rare = () =>
    drawOne(
      [
        { type: 'handOver' },
        { type: 'leaveMark', mark: 'chart' },
        { type: 'renameSeat', seat: 1, player: new Hidden({ name: `New ${draw(99)}` }) },
        { type: 'leave', abandon: draw(2) === 0 },
        {
          type: 'open',
          id: drawOne(['test-game', 'nowhere'], draw),
          how: 'open',
          tapped: draw(2) === 0
        }
      ],
      draw
    );
  const conduct = () => ({
    type: 'move',
    move: conductAt(table.live.position, seat())[draw(4)]?.move ?? { type: 'dance' }
  });
  const leaving = () => ({
    type: drawOne(['moveOrWait', 'cancelWaitingMove'], draw),
    move: leavingOf(table.live, seat())
  });
  const chairs = () => ({ type: 'swapChairs', seats: [seat(), seat()], withCards: draw(3) > 0 });
  const overruling = () => {
    const change = drawOne(['out', 'back', 'role'], draw);
    const { role } = table.live.record.players[seat() - 1];
    const type = drawOne(['move', 'moveOrWait', 'moveOrWait'], draw);
    return { type, move: overrule(seat(), change, change === 'role' && role) };
  };
  const hostsWord = () =>
    drawOne(
      [
        overruling(),
        overruling(),
        { type: 'showNewCard', seat: seat() },
        {
          type: drawOne(['putMarker', 'removeMarker'], draw),
          seat: seat(),
          text: new Hidden('New words')
        },
        { type: 'moveWarning', from: seat(), seat: seat() },
        ...[null, seat(), seat()].map((to) => ({
          type: 'correctMove',
          index: drawOne([{}, ...slipsAt(table.live)], draw).move?.index ?? 0,
          seat: to
        }))
      ],
      draw
    );
  return drawOne(
    [
      hostsWord,
      hostsWord,
      () => (draw(2) === 0 ? leaving() : chairs()),
      ...Array(10).fill(() => ({ type: drawOne(PLAIN, draw) })),
      ...Array(3).fill(() => ({ type: 'tapSeat', seat: seat() })),
      () => ({ type: 'tapVoter', seat: seat() }),
      () => ({ type: 'tapAnswer', index: draw(2) }),
      () => ({ type: 'countMotion', hands: draw(8) }),
      () => ({ type: 'giveFoul', seat: seat() }),
      () => ({ type: 'countHands', seat: seat(), hands: draw(8) }),
      () => ({ type: 'tapRibbon', count: draw(2) }),
      () => ({ type: 'swapCards', seats: [seat(), seat()] }),
      () => ({ type: 'look', seat: seat(), again: draw(2) === 0 }),
      () => ({ type: 'addTime', seconds: 30 }),
      () => (draw(3) === 0 ? conduct() : { type: 'close' }),
      () => (draw(4) === 0 ? rare() : { type: 'resume' })
    ],
    draw
  )();
}

const screenOf = ({ live }) => ({
  ...undoPointOf(live),
  looks: null,
  markers: live.progress.markers,
  names: live.record.players.map(({ name }) => name),
  waiting: live.progress.waitingMoves,
  moves: live.position.moves,
  value: live.position.snapshot.value
});

/** Taps at random, often without waiting for the last tap's save, and checks the table after each pause for breath. */
export async function monkey(seed, taps, reached, inspect = undefined, deal = undefined) {
  const draw = seeded(seed);
  // Games and moderators take turns, so that a few seeds reach them all.
  const rules = deal ? rulesOf(deal) : RULE_SETS[seed % RULE_SETS.length];
  const setup = deal ?? randomSetup(rules.id, rules.minPlayers + draw(5), draw);
  // Few games have a whisper, so Cupid is dealt more often than chance would have it.
  const plain = rules.id === 'classic' && seed < 10 ? setup.roles.indexOf('citizen') : -1;
  if (plain >= 0) setup.roles[plain] = 'cupid';
  const moderator =
    rules.needsHost || Math.floor(seed / RULE_SETS.length) % 2 === 0 ? 'host' : 'tablet';
  const realCards = rules.realCards && (moderator === 'host' ? draw(2) : seed % 2) === 0;
  const cards = realCards && { deal: 'cards', ...faceDown(rulesOf(setup), setup) };
  const room = new Room(savedGame({ ...setup, moderator, ...cards }));
  Object.assign(room, {
    inspect,
    phraseTime: 700,
    preferences: {
      hostVoice: draw(2) === 0,
      discussionSeconds: 30,
      defenceSeconds: 15,
      ...Object.fromEntries(HABITS.map((habit) => [habit, seed % 2 === 0]))
    }
  });
  const table = room.window();
  const count = (what) => (reached[what] = (reached[what] ?? 0) + 1);
  await table.open();

  for (let tap = 0; tap < taps; tap++) {
    const where = `seed ${seed}, tap ${tap}`;
    if (!table.is('seated')) await table.open();
    // Leaning to the main button gets games finished.
    for (const event of draw(2) === 0 ? nextTaps(table.now, draw) : [anyTap(table, draw)])
      table.send(event);
    if (draw(3) === 0) continue;
    await room.pass(draw(5) === 0 ? 200 + draw(20_000) : 200);
    expect(table.failures, where).toEqual([]);
    if (!table.is('seated') || table.is('saving') || table.saver.hasTag('busy')) continue;

    const { live, step } = table;
    count(step.prompt);
    count(`step ${step.name}`);
    if (step.ofTheDead) count('a pick among the dead');
    const isOverruled = live.position.moves.some(({ type }) => type === 'overrule');
    const hasSlip = live.progress.past.some(({ edit }) => edit);
    const hostsWords = { overrule: isOverruled, slip: hasSlip, marker: live.progress.markers[0] };
    for (const what of Object.keys(hostsWords).filter((each) => hostsWords[each])) {
      count(what);
      expect(live.record.moderator, where).toBe('host');
    }
    if (live.progress.waitingMoves.length > 0) count('leaver');
    if (live.progress.past.at(-1)?.chairs) count('chairs');
    expect(isWaitingMoveDue(live), where).toBe(false);
    expect(
      table.is('stepSecret') && (table.is('covered') || live.record.moderator === 'tablet'),
      where
    ).toBe(false);
    if (draw(3) > 0) continue;

    // A reload at this very moment would come back to this very screen.
    const stored = resume(JSON.parse(JSON.stringify(room.stored())));
    expect(stored.refused, where).toBeNull();
    expect(screenOf(stored), where).toEqual(screenOf(table));

    if (live.record.moderator === 'tablet' && step.eyes) continue;
    if (!table.now.can({ type: 'undo' })) continue;
    const before = screenOf(table);
    await table.tap('undo');
    expect(live.record.moderator === 'tablet' && isSecret(table.step), where).toBe(false);
    await table.tap('redo');
    expect(screenOf(table), where).toEqual(before);
    count('undo and redo');
  }
}

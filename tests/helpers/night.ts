import { seeded } from '../../src/lib/engine/chance';
import { roundAt } from '../../src/lib/flow/round/layout';
import { takeReply } from '../../src/lib/machines/table/changes/replies';
import { nextTaps } from '../../src/lib/simulation/taps';
import { Room } from '../unit/table/room';
import { savedGame } from './games';

/**
 * The least seconds from dusk to morning of the first nights, on the stand-in clock: speech takes no
 * time, each choice is made at once, and nobody dies. With the number of roles that were called.
 */
export async function leastNights(fields, pace, count, seed = 0) {
  const room = new Room(savedGame({ moderator: 'tablet', ...fields }));
  Object.assign(room, { seed, writeTime: 0, preferences: { pace } });
  const table = room.window();
  const draw = seeded(1);
  const times = (name) =>
    room.sounds.filter(({ sound }) => [name, `round.${name}`].includes(sound)).map(({ at }) => at);
  const harmless = [
    { type: 'suspects', seats: [] },
    { type: 'vote', tally: {} }
  ];

  await table.open();
  while (times('morning').length < count) {
    if (room.clock.now() > 1e6) throw new Error('The nights do not end');
    const taps = nextTaps(table.now, draw).map((tap) =>
      tap.type === 'reply' && takeReply(table.live, { ...tap, seat: null }, tap.index)
        ? { ...tap, seat: null }
        : tap
    );
    const { snapshot } = table.live.position;
    const move =
      taps.length > 0 &&
      !roundAt(table.live) &&
      [...harmless, { type: table.step.awaits, target: null }].find(
        (each) => each.type && snapshot.can(each)
      );
    await table.tap(...(move ? [{ type: 'move', move }] : taps));
    if (taps.length === 0) await room.pass(100);
  }
  table.close();
  return times('morning').map((morning, night) => {
    const dusk = times('dusk')[night];
    const calls = room.sounds.filter(
      ({ sound, at }) => sound.startsWith('wake.') && at >= dusk && at < morning
    );
    return { seconds: (morning - dusk) / 1000, calls: calls.length };
  });
}

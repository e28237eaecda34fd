import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { mount, mountNames } from '../../../src/lib/machines/game/mount';

test('two games may use the same names for different guards, actions and states', () => {
  const done = [];
  const game = (id, isDue) => ({
    state: mount(id, {
      initial: 'deciding',
      states: {
        deciding: {
          always: [{ guard: { type: 'the Don is due' }, target: '#awake' }, { target: 'asleep' }]
        },
        awake: { id: 'awake', entry: 'note it' },
        asleep: { entry: ['note it'] }
      }
    }),
    guards: mountNames(id, { 'the Don is due': () => isDue }),
    actions: mountNames(id, { 'note it': () => done.push(id) })
  });
  const [one, other] = [game('one', true), game('other', false)];
  const machine = createMachine(
    { type: 'parallel', states: { one: one.state, other: other.state } },
    { guards: { ...one.guards, ...other.guards }, actions: { ...one.actions, ...other.actions } }
  );
  expect(createActor(machine).start().getSnapshot().value).toEqual({
    one: 'awake',
    other: 'asleep'
  });
  expect(done).toEqual(['one', 'other']);
});

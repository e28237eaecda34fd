import { createActor } from 'xstate';
import { expect, test } from 'vitest';
import { gameMachine } from '../../../src/lib/machines/game/wholeChart';
import { checkedGame } from '../../../scripts/simulate/checked';
import { DRAWN, TABLE_CHARTS } from '../../../src/lib/chart/tableCharts';
import {
  nameOf,
  namesIn,
  pathOf,
  STATES,
  Trail,
  withDescendants
} from '../../../src/lib/simulation/model';

/** A role of the first night pretends only if it is spare, or goes in the Angel's vote. Chance seldom deals that. */
const RARE_DEALS = [
  ['werewolf', 'father'],
  ['hound', 'cupid'],
  ['wildchild', 'villager']
].map((spare) => ({
  rules: 'werewolf',
  options: { reveal: false },
  roles: ['werewolf', 'thief', 'angel', 'elder', 'villager'],
  spare
}));

test('seeded games reach every state and take every transition, with no invariant broken', () => {
  const trail = new Trail();
  for (let seed = 1; seed <= 520; seed++) {
    const deal = seed > 400 ? RARE_DEALS[seed % RARE_DEALS.length] : undefined;
    const { failure, record } = checkedGame(seed, trail, deal);
    expect(failure, `seed ${seed}: ${JSON.stringify(record)}`).toBeNull();
  }
  expect(trail.missed()).toEqual({ states: [], transitions: [] });
});

test('what play has not been through is named, eventless and onDone transitions too', () => {
  const trail = new Trail();
  const actor = createActor(gameMachine, { inspect: trail.inspect }).start();
  const roles = ['mafia', 'doctor', 'citizen', 'citizen'];
  actor.send({ type: 'start', setup: { rules: 'classic', options: {}, roles } });
  for (let step = 0; step < 4; step++) actor.send({ type: 'next' });

  const { states, transitions } = trail.missed();
  expect(states).toContain('classic.night.doctor.choosing');
  expect(states).not.toContain('classic.night.doctor.deciding');
  expect(transitions).toContain('classic.night: onDone → dawn');
  expect(transitions).toContain('classic.night.doctor.deciding: always → done');
  expect(transitions).not.toContain('classic.night.officer.deciding: always → done');
});

test('every state and transition is described, for the inspector and the chart', () => {
  const states = [...STATES, ...TABLE_CHARTS.flatMap(({ root }) => withDescendants(root))];
  expect(states.filter((state) => !state.description).map(pathOf)).toEqual([]);
  expect(DRAWN.filter((transition) => !transition.description).map(nameOf)).toEqual([]);
});

test('every guard and action is named in words, and no two transitions read the same', () => {
  const inline = DRAWN.filter(
    ({ guard = '', actions }) => namesIn([guard, ...actions]).length <= actions.length
  );
  expect(inline.map(nameOf)).toEqual([]);
  expect(new Set(DRAWN.map(nameOf)).size).toBe(DRAWN.length);
});

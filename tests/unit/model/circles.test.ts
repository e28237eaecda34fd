import { afterEach, expect, test, vi } from 'vitest';
import { machineFor } from '../../../src/lib/machines/game';
import { begin, replay, skipAnnouncements } from '../../../src/lib/record/position';

const setup = { rules: 'classic', options: {}, roles: ['mafia', 'citizen', 'citizen', 'citizen'] };
const attack = { type: 'attack', target: 2 };

afterEach(() => vi.restoreAllMocks());

test('a chart whose steps go round in a circle fails, and does not hang', () => {
  const dealt = begin(setup);
  vi.spyOn(machineFor(setup), 'transition').mockImplementation(() => ({ ...dealt.snapshot }));
  expect(() => replay(setup, [attack])).toThrow('never end');
  expect(() => skipAnnouncements(dealt)).toThrow('never end');
});

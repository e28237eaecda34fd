// Shows how the time to add past names to the roster, and to tell a game's story, grows with size.
import { including } from '../../src/lib/club/people/people';
import { summaryOf } from '../../src/lib/record/summary';
import { strangersIn } from '../../src/lib/club/people/standings';
import { storyOf } from '../../src/lib/views/story';
import { savedGame } from '../helpers/games';

const IDLE_ROUND = [
  { type: 'attack', target: 3 },
  { type: 'save', target: 3 },
  { type: 'vote', tally: {} }
];

/** Processor time, so that a busy machine does not bend the line. */
function measure(work: string, run: () => unknown): Record<string, string | number> {
  run();
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return { work, ms: Math.round((user + system) / 1000) };
}

function addingNames(count: number): Record<string, string | number> {
  const games = Array.from({ length: count / 10 }, (_, game) => {
    const names = Array.from({ length: 10 }, (_, seat) => `Guest ${game}-${seat}`);
    return summaryOf(savedGame({ players: 10, names }));
  });
  return measure(`add ${count} past names`, () => including([], strangersIn(games, [])));
}

function telling(length: number): Record<string, string | number> {
  const moves = Array.from({ length }, (_, index) => IDLE_ROUND[index % IDLE_ROUND.length]);
  const game = savedGame({ rules: 'classic', players: 4, moves });
  return measure(`tell ${length} moves`, () => storyOf(game));
}

console.table([...[5000, 50_000].map(addingNames), ...[1000, 10_000].map(telling)]);

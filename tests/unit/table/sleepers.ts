// Tables of players with habits, and sleepers who listen with a stopwatch.
// The players are not made as the app's model assumes: their times are a reach plus bouts of thought.

const GRAIN = 1e6;
const chance = (draw) => (draw(GRAIN) + 0.5) / GRAIN;
const between = (draw, low, high) => low + (high - low) * chance(draw);

/** `slowness` is the table's, `unlike` how far roles differ, and `forgetful` the share who never confirm. */
export const TABLES = {
  ordinary: { slowness: 1, unlike: 2, daydreams: 0.05, forgetful: 0.05 },
  quick: { slowness: 0.4, unlike: 1.3, daydreams: 0, forgetful: 0 },
  slow: { slowness: 1.8, unlike: 1.3, daydreams: 0.15, forgetful: 0 },
  uneven: { slowness: 1, unlike: 3.5, daydreams: 0.02, forgetful: 0.25 }
};

/** One player: gives the seconds that they take on a night, or `null` if they tap and don't confirm. */
export function player({ slowness, unlike, daydreams, forgetful }, draw) {
  const own = slowness * unlike ** between(draw, -1, 1);
  const forgets = chance(draw) < forgetful;
  return (night) => {
    const thought = -Math.log(chance(draw) * chance(draw));
    const seconds = own * (2 + 1.2 * thought) * (night === 1 ? 1.3 : 1);
    return forgets || chance(draw) < daydreams || seconds >= 19.9 ? null : seconds;
  };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const nearest = (value, others) => Math.min(...others.map((other) => Math.abs(other - value)));

/** What a sleeper may go by. `own` is a role's lengths from night 1, when it surely lived; `mafia` the Mafia's. */
const CLUES = {
  'its next turn': ({ own }) => own[1],
  'its later turns': ({ own }) => mean(own.slice(1)),
  'slower than it was': ({ own }) => mean(own.slice(1)) / own[0],
  'unlike what it was': ({ own }) => Math.abs(Math.log(mean(own.slice(1)) / own[0])),
  'slower than the Mafia': ({ own, mafia }) => mean(own.slice(1)) / mean(mafia),
  'too steady': ({ own }) => Math.max(...own.slice(1)) - Math.min(...own.slice(1)),
  'a repeat': ({ own, mafia }) => nearest(own.at(-1), [...own.slice(0, -1), ...mafia]),
  'runs out of time': ({ own }) => own.slice(1).filter((seconds) => seconds >= 24).length
};

/** The Kolmogorov–Smirnov distance. The best threshold on a clue is right (1 + distance) / 2 of the time. */
function distance(one, other) {
  const steps = [
    ...one.map((value) => [value, 1 / one.length]),
    ...other.map((value) => [value, -1 / other.length])
  ].sort(([a], [b]) => a - b);
  let [gap, widest] = [0, 0];
  for (const [index, [value, step]] of steps.entries()) {
    gap += step;
    if (value !== steps[index + 1]?.[0]) widest = Math.max(widest, Math.abs(gap));
  }
  return widest;
}

/** How far apart the living and the dead are, by each clue. */
export const distances = (games) =>
  Object.entries(CLUES).map(([clue, read]) => ({
    clue,
    distance: distance(
      games.map(({ living, mafia }) => read({ own: living, mafia })),
      games.map(({ dead, mafia }) => read({ own: dead, mafia }))
    )
  }));

/** The distance that chance alone passes once in twenty tests, all the clues taken together. */
export const byChance = (games) =>
  Math.sqrt(-Math.log(0.05 / Object.keys(CLUES).length / 2) / games);

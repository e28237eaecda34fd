export interface Fairness<Player> {
  /** The fewest and the most games of any player. */
  readonly games: readonly [number, number];
  /** The most times that any two players meet, and that any player has the same seat. */
  readonly meetings: number;
  readonly sameSeat: number;
  /** The pairs that were to be kept apart, and are not. */
  readonly together: readonly (readonly [Player, Player])[];
}

function mostOften<T>(items: readonly T[]): number {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

/** How even a plan is for these players, counted from the plan itself. */
export function fairnessOf<Player>(
  games: readonly (readonly Player[])[],
  players: readonly Player[],
  apart: readonly (readonly [Player, Player])[]
): Fairness<Player> {
  const counted = new Set(players);
  const each = players.map((player) => {
    const own = games.filter((game) => game.includes(player));
    return {
      games: own.length,
      meetings: mostOften(own.flat().filter((other) => other !== player && counted.has(other))),
      sameSeat: mostOften(own.map((game) => game.indexOf(player)))
    };
  });
  const most = (of: keyof (typeof each)[number]): number =>
    Math.max(0, ...each.map((player) => player[of]));
  return {
    games: [Math.min(most('games'), ...each.map((player) => player.games)), most('games')],
    meetings: most('meetings'),
    sameSeat: most('sameSeat'),
    together: apart.filter((pair) => games.some((game) => pair.every((one) => game.includes(one))))
  };
}

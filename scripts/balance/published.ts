/** The town's chance with Mafia and Citizens only, night first: MafiaScum wiki, "Numbers, Part 1". */
export const PUBLISHED = [
  { players: 4, mafia: 1, town: 0.3333 },
  { players: 7, mafia: 1, town: 0.375 },
  { players: 12, mafia: 1, town: 0.6306 },
  { players: 12, mafia: 2, town: 0.3521 },
  { players: 15, mafia: 2, town: 0.305 },
  { players: 20, mafia: 3, town: 0.3066 },
  { players: 24, mafia: 3, town: 0.3549 }
] as const;

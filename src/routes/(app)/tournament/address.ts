export const tournamentAddress = (id: string): `/tournament/?${string}` =>
  `/tournament/?id=${encodeURIComponent(id)}`;

/** The page that plans a stage: again, or for the first time if it is one past the last. */
export const planAddress = (id: string, stage: number): `/tournament/plan/?${string}` =>
  `/tournament/plan/?id=${encodeURIComponent(id)}&stage=${stage + 1}`;

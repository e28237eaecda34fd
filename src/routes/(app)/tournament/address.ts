export const tournamentAddress = (id: string): `/tournament/?${string}` =>
  `/tournament/?id=${encodeURIComponent(id)}`;

/** The page that plans a stage. An index one past the last stage plans a new one. */
export const planAddress = (id: string, stage: number): `/tournament/plan/?${string}` =>
  `/tournament/plan/?id=${encodeURIComponent(id)}&stage=${stage + 1}`;

import type { Change } from '$lib/tournament/changes';
import type { Scoreboard } from '$lib/tournament/scoreboard';

/** What each part of a tournament's page is given. Both functions resolve to whether it was saved. */
export interface Desk {
  board: Scoreboard;
  change(change: Change): Promise<boolean>;
  /** Reads the tournament again after some other write. */
  after(write: Promise<unknown>): Promise<boolean>;
}

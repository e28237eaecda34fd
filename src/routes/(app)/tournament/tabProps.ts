import type { Change } from '$lib/tournament/changes';
import type { Scoreboard } from '$lib/tournament/scoreboard';

/** The props of each tab of a tournament's page. Both functions resolve to whether the write succeeded. */
export interface TabProps {
  board: Scoreboard;
  change(change: Change): Promise<boolean>;
  /** Reads the tournament again after some other write. */
  after(write: Promise<unknown>): Promise<boolean>;
}

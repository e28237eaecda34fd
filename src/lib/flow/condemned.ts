// In a game whose dead may not speak, last words come after the hands are counted and before the vote is recorded.
import type { Seat } from '../engine/game';
import { verdictOn } from '../engine/ruleSet';
import { nextToCount, tallyOf } from '../engine/votes';
import { sceneOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';

/** The player who would get last words if the count were confirmed. */
export function lastWordsOwedTo({ position, progress }: LiveGame): Seat | null {
  if (!progress.habits.lastWords) return null;
  const { game, step } = sceneOf(position.snapshot);
  const rules = rulesOf(game);
  if (step.prompt !== 'hands' || !rules.view.deadAreSilent) return null;
  const ballot = rules.ballot(game);
  if (nextToCount(ballot, progress.hands)) return null;
  return verdictOn(rules, game, tallyOf(ballot, progress.hands)).out[0] ?? null;
}

/** The player who is saying their last words now. */
export function condemnedAt(live: LiveGame): Seat | null {
  const { condemned } = live.progress;
  return condemned && condemned === lastWordsOwedTo(live) ? condemned : null;
}

// Last words in a game whose dead may not speak. The hands are counted, and the vote waits to be made.
import type { Seat } from '../engine/game';
import { verdictOn } from '../engine/ruleSet';
import { nextToCount, tallyOf } from '../engine/votes';
import { sceneOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';

/** Who would have such last words, were the count confirmed. */
export function owedBeforeVerdict({ position, progress }: LiveGame): Seat | null {
  if (!progress.habits.lastWords) return null;
  const { game, step } = sceneOf(position.snapshot);
  const rules = rulesOf(game);
  if (step.prompt !== 'hands' || !rules.view.deadAreSilent) return null;
  const ballot = rules.ballot(game);
  if (nextToCount(ballot, progress.hands)) return null;
  return verdictOn(rules, game, tallyOf(ballot, progress.hands)).out[0] ?? null;
}

/** Who is saying them. */
export function condemnedAt(live: LiveGame): Seat | null {
  const { condemned } = live.progress;
  return condemned && condemned === owedBeforeVerdict(live) ? condemned : null;
}

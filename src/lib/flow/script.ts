import type { Game, Seat } from '../engine/game';
import { naming, say, varied, type Line } from '../engine/line';
import { endingIn } from '../engine/ruleSet';
import { nextToCount } from '../engine/votes';
import { sceneOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { condemnedAt } from './condemned';
import { dealScript } from './dealing';
import { wordedForPhones } from './phones/code';
import { speakerAt, withSpeeches } from './speeches';
import { countAt } from './votes';
import { wayOf } from './ways';

/** Whose turn it is to vote, speak, be voted on or act. */
export function floorOf(snapshot: GameSnapshot, live: LiveGame): Seat | null {
  const scene = sceneOf(snapshot);
  const rules = rulesOf(scene.game);
  if (scene.step.prompt === 'hands')
    return condemnedAt(live) ?? nextToCount(rules.ballot(scene.game), live.progress.hands);
  return rules.view.floor?.(scene) ?? speakerAt(live, snapshot);
}

/** Picks the wording of each phrase by the round, which everyone knows and a replay reproduces. */
export const wordedForRound = (game: Game, lines: readonly Line[]): Line[] =>
  varied(lines, game.round - 1);

/** The words said to the whole table at a step. */
export function scriptAt(snapshot: GameSnapshot, live: LiveGame): Line[] {
  const scene = sceneOf(snapshot);
  const rules = rulesOf(scene.game);
  const isOnScreen = snapshot === live.position.snapshot;
  if (scene.step.prompt === 'deal') return wordedForPhones(dealScript(live), live);
  if (scene.step.prompt === 'winners')
    return say(endingIn(rules, scene.game.result?.side)?.says ?? false);
  const condemned = isOnScreen && condemnedAt(live);
  if (condemned) return naming('say.beforeVerdict', condemned);
  const { customs, habits, hands, doubleVote } = live.progress;
  // By now the hands are down, so the call to vote is not said again.
  if (isOnScreen && doubleVote)
    return doubleVote === 'asked'
      ? naming('say.doubleVote', countAt(live).doubleVoter ?? null)
      : [];
  const way = wayOf(live);
  const lines = rules.view.script(scene, {
    stock: way.stock(live),
    customs: { ...customs, ...habits },
    hands,
    floor: floorOf(snapshot, live)
  });
  const reworded = way.reword?.(lines, snapshot, live) ?? lines;
  const words = isOnScreen ? wordedForPhones(reworded, live) : reworded;
  return wordedForRound(scene.game, withSpeeches(words, snapshot, live));
}

/** All that the moderator says at this step, with any words of the steps just skipped. */
export const moderatorScript = (live: LiveGame): Line[] => wayOf(live).script(live);

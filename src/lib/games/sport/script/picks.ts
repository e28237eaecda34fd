// This file tells the judge what was chosen in a night.
import { EMBLEMS } from '../../../engine/art/emblem';
import type { FailedShot, NightPick } from '../../../engine/ruleSet';
import type { Scene } from '../rules/facts';
import { BLACK, roleCalled } from '../rules/roles';
import { word } from '../words';

/** A shot that ends the game leads straight to the news. */
const nightOf = ({ game, step }: Scene): number | undefined =>
  step.name === 'news' ? game.news.at(-1)?.night : game.round;

export function picks(scene: Scene): NightPick[] {
  const { news, answers, bestMove } = scene.game;
  const tonight = nightOf(scene);
  const shot = news.flatMap(({ night, seat }) => (night === tonight && seat) || []);
  const checks = answers.filter(({ night }) => night === tonight);
  return [
    { name: word('cause.mafia'), emblem: BLACK.emblem, seats: shot },
    ...checks.map(({ role, seat }) => ({
      name: word(`marker.${role}`),
      emblem: roleCalled(role).emblem,
      seats: [seat]
    })),
    {
      name: word('marker.bestMove'),
      emblem: EMBLEMS.laurels,
      seats: (tonight === 1 && bestMove) || []
    }
  ];
}

export function failedShots(scene: Scene): FailedShot[] {
  const { game, step } = scene;
  if (step.phase !== 'night' && step.name !== 'news') return [];
  return game.news
    .filter(({ night, kind }) => night === nightOf(scene) && kind === 'mafia-missed')
    .map(() => ({ striker: BLACK, target: null, says: word('judge.whyMissed'), by: [] }));
}

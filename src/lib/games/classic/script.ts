import { say, type Line } from '../../engine/line';
import { noneVotedOut, reporter } from '../../engine/reports';
import type { Telling } from '../../engine/ruleSet';
import { titled } from '../../engine/table';
import { card } from './cards';
import type { Names, Scene } from './facts';
import { word } from './words';

export const { stories, departures } = reporter<Names>({
  card,
  news: (kind) => (kind === 'quiet-night' ? 'say.news.quiet-night' : word(`say.news.${kind}`)),
  departures: { vote: 'say.out.vote', left: 'say.out.left', grief: word('say.news.lover-died') }
});

function news(scene: Scene, { byTablet, customs }: Telling): Line[] {
  const { game, heard } = scene;
  const wedding = game.news.slice(heard).some(({ kind }) => kind === 'wedding');
  if (wedding && customs.namesLovers)
    return [
      ...say('say.morning'),
      ...stories(scene),
      { say: word('say.lovers'), seats: titled(game, 'lover') }
    ];
  // The table is already awake if the tablet has just gone round to tell the lovers.
  return [...say(!(wedding && byTablet) && 'say.morning'), ...stories(scene)];
}

function outcome(scene: Scene): Line[] {
  const lines = departures(scene);
  return lines.length > 0 ? lines : [noneVotedOut(scene.game.tally ?? {})];
}

export function script(scene: Scene, telling: Telling): Line[] {
  const { name, caller } = scene.step;
  if (name === 'sleep' && caller) return say(word(`say.sleep.${caller}`));
  // The same words for the whole of a turn, whatever happens in it and whether or not anyone woke.
  if (caller) return say(word(`say.wake.${caller}`), word(`say.ask.${caller}`));
  switch (name) {
    case 'village':
      return say('say.village');
    case 'dusk':
      return say('say.dusk', telling.byTablet && 'say.drum');
    case 'lovers':
      return telling.byTablet
        ? say('say.morning', word('say.cupidWasHere'), 'say.passRound')
        : say(word('say.cupidWasHere'), 'say.shoulder');
    case 'news':
      return news(scene, telling);
    case 'discussion':
      return say('say.discussion');
    case 'vote':
      return say(word('say.vote'));
    case 'outcome':
      return outcome(scene);
    default:
      return [];
  }
}

import { naming, say, type Line } from '../../../engine/line';
import { noneVotedOut, reporter } from '../../../engine/reports';
import type { Telling } from '../../../engine/ruleSet';
import { titled } from '../../../engine/table';
import { call } from './calls';
import { card } from '../rules/cards';
import { silenced } from '../abilities/silence';
import type { Names, Scene } from '../rules/facts';
import { newLovers } from '../abilities/pair';
import { couldRecruitTonight } from '../rules/night';
import { opener } from './speakers';
import { word } from '../words';

export const { about, stories, departures } = reporter<Names>({
  card,
  news: (kind) => (kind === 'quiet-night' ? 'say.news.quiet-night' : word(`say.news.${kind}`)),
  departures: {
    vote: 'say.out.vote',
    left: 'say.out.left',
    host: 'say.out.host',
    foul: word('say.out.expelled'),
    blast: word('say.out.lastShot'),
    grief: word('say.news.lover-died')
  }
});

function news(scene: Scene, { stock, customs }: Telling): Line[] {
  const { game, earlierNews } = scene;
  const wedding = game.news.slice(earlierNews).some(({ kind }) => kind === 'wedding');
  const named = wedding && customs.namesLovers;
  return [
    ...stock.beforeNews,
    ...stories(scene),
    ...(named ? [{ say: word('say.lovers'), seats: titled(game, 'lover') }] : [])
  ];
}

function outcome(scene: Scene): Line[] {
  const { game, latest } = scene;
  const lines = departures(scene);
  if (lines.length > 0) return lines;
  if (latest?.type === 'overrule') return naming('say.back', latest.target);
  if (game.tied) return [{ say: word('say.tiedBetween'), seats: game.tied }];
  return latest?.type === 'vote' ? [noneVotedOut(latest.tally)] : say(word('say.noLastShot'));
}

export function script(scene: Scene, telling: Telling): Line[] {
  const {
    game,
    step: { name, caller }
  } = scene;
  if (caller) return call(scene, caller);
  switch (name) {
    case 'openingDay':
      return say(word('say.openingDay'));
    case 'village':
      return say('say.village');
    case 'dusk':
      return telling.stock.dusk;
    case 'recruits':
      return telling.stock.whisperAtDawn(word('say.maybeRecruited'));
    case 'lovers': {
      const isAwake = couldRecruitTonight(game);
      const lines = telling.stock.whisperAtDawn(word('say.cupidWasHere'));
      return lines.filter(({ kind }) => !isAwake || kind !== 'morning');
    }
    case 'daybreak': {
      // The table is already awake if everyone has just taken a private look.
      const toldLovers = newLovers(game).length > 0 && !telling.customs.namesLovers;
      return telling.stock.daybreak(toldLovers || couldRecruitTonight(game));
    }
    case 'news':
      return news(scene, telling);
    case 'discussion': {
      const seats = silenced(game);
      return [
        ...say('say.discussion'),
        ...(seats.length > 0 ? [{ say: word('say.news.silenced'), seats }] : []),
        ...telling.stock.opener(opener(game))
      ];
    }
    case 'vote':
      return game.tied ? [{ say: word('say.voteAgain'), seats: game.tied }] : say(word('say.vote'));
    case 'lastAct':
      return telling.floor ? [about(game, word('say.lastShot'), telling.floor)] : [];
    case 'lastWords':
      return naming('say.lastWords', telling.floor);
    case 'outcome':
      return outcome(scene);
    default:
      return [];
  }
}

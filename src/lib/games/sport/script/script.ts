// The phrases that Sport shares with other games are said formally, as their other wordings are too chatty for a judge.
import type { Seat } from '../../../engine/game';
import { formally, naming, say, sayAs, varied, type Line } from '../../../engine/line';
import type { Telling } from '../../../engine/ruleSet';
import { isAlive } from '../../../engine/table';
import type { Game, Scene } from '../rules/facts';
import { foulsOf, SILENCING_FOUL } from '../rules/fouls';
import { speechSeconds } from '../rules/speeches';
import { isCancelled, votedOutOn } from '../rules/votes';
import { word } from '../words';

const SPEECHES = {
  60: word('say.judge.speech'),
  30: word('say.judge.shortSpeech'),
  0: word('say.judge.lostSpeech')
};

/** Sport's only story is last night's shot. */
export function stories({ game }: Scene): Line[] {
  const news = game.news.at(-1);
  if (!news) return [];
  return news.seat
    ? [{ say: word('say.judge.shot'), kind: 'story', seats: [news.seat] }]
    : sayAs('story', word('say.judge.missed'));
}

function report(scene: Scene): Line[] {
  const { bestMove, news } = scene.game;
  const seats = news.length === 1 && bestMove?.length ? bestMove : null;
  return [...stories(scene), ...(seats ? [{ say: word('say.judge.bestMoveWas'), seats }] : [])];
}

function speech(game: Game, speaker: Seat | null): Line[] {
  const opensIdleDay = game.spoken.length === 0 && isCancelled(game);
  return [
    ...say(opensIdleDay && word('say.judge.stay.cancelled')),
    ...varied(naming(SPEECHES[speechSeconds(game)], speaker), game.spoken.length)
  ];
}

function votedOut(game: Game): Line {
  const seats = votedOutOn(game, game.round);
  if (!game.tally) return { say: word('say.judge.loneLeaves'), seats };
  return {
    say: 'say.out.vote',
    wording: word('say.out.vote~judge'),
    seats,
    kind: 'departure',
    formal: true
  };
}

/** The judge says this after giving a foul, a removal or a forfeit. */
export function ruling({ game, latest }: Scene): Line | null {
  if (latest?.type === 'forfeit') return { say: word('say.judge.forfeit'), seats: [latest.by] };
  if (latest?.type !== 'foul' && latest?.type !== 'expel') return null;
  const seat = latest.type === 'foul' ? latest.by : latest.target;
  const seats = [seat];
  if (isAlive(game, seat)) {
    const isThird = foulsOf(game, seat) === SILENCING_FOUL;
    return { say: word(isThird ? 'say.judge.thirdFoul' : 'say.judge.foul'), seats };
  }
  if (game.result) return { say: word('say.judge.removed'), seats };
  const when = isCancelled(game) ? 'say.judge.removedToday' : 'say.judge.removedNext';
  return { say: word(when), seats };
}

export function script(scene: Scene, { stock, floor }: Telling): Line[] {
  const { game, step, speaker } = scene;
  const { name, caller } = step;
  const seats = game.candidates;
  switch (name) {
    case 'dusk':
      return [
        ...say(!!game.reprieve && word(`say.judge.stay.${game.reprieve}`)),
        ...formally(stock.dusk)
      ];
    case 'identify':
      return say(word('say.judge.cards'));
    case 'planning':
      return say(word('say.judge.planning'));
    case 'signal':
      return say(word(caller === 'don' ? 'say.judge.signal.don' : 'say.judge.signal.sheriff'));
    case 'settling':
      return say(word('say.judge.settling'));
    case 'morning':
      return formally(stock.morning);
    case 'speech':
      return speech(game, floor);
    case 'nominees':
      return [{ say: word('say.judge.nominees'), seats }, ...say(word('say.judge.silentVotes'))];
    case 'vote':
      return floor
        ? [
            ...say(!!game.tally && floor === seats[0] && word('say.judge.revote')),
            ...formally(naming('say.hands', floor))
          ]
        : [];
    case 'tieSpeech':
      return [
        ...(speaker === 0 ? [{ say: word('say.judge.tie'), seats }] : []),
        ...naming(word('say.judge.tieSpeech'), floor)
      ];
    case 'removeAll':
      return [{ say: word('say.judge.removeAll'), seats }];
    case 'lastWords':
      return [
        ...(speaker === 0 ? [votedOut(game)] : []),
        ...naming(word('say.judge.lastWords'), floor)
      ];
    case 'dyingWords':
      return naming(word('say.judge.lastWords'), floor);
    case 'shot':
      return say(word('say.judge.hunt'));
    // The words stay the same for the whole of a turn, whether or not anyone woke.
    case 'check':
    case 'answer':
    case 'pretend':
      return say(word(caller === 'don' ? 'say.judge.check.don' : 'say.judge.check.sheriff'));
    case 'bestMove':
      return say(word('say.judge.bestMove'));
    case 'sleep':
      return caller && caller !== 'victim' ? say(word(`say.judge.sleep.${caller}`)) : [];
    case 'news':
      return [...formally(stock.beforeNews), ...report(scene)];
    case 'stopped': {
      const why = ruling(scene);
      return [...say(word('say.judge.stop')), ...(why ? [why] : [])];
    }
    default:
      return [];
  }
}

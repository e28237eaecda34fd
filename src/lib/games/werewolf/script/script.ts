import { naming, say, type Line } from '../../../engine/line';
import { noneVotedOut, reporter } from '../../../engine/reports';
import type { Telling } from '../../../engine/ruleSet';
import type { Seat } from '../../../engine/game';
import { living } from '../../../engine/table';
import { votedOut } from '../../../engine/votes';
import type { Key } from '../../../messages/keys';
import { card } from '../roles/cards';
import { isRole } from '../roles/library';
import { couldBringNews } from '../rules/calls';
import { lastActNow } from '../rules/deaths';
import type { Game, Names, Scene } from '../rules/facts';
import { shownAtStart } from '../rules/start';
import { ballot, mayVote } from '../rules/vote';
import { word } from '../words';
import { call } from './calls';
import { opener } from './speakers';

export const { about, stories, departures } = reporter<Names>({
  card,
  news: (kind) => (kind === 'quiet-night' ? 'say.news.quiet-night' : word(`say.news.${kind}`)),
  departures: {
    vote: word('say.out.village'),
    left: 'say.out.left',
    host: 'say.out.host',
    foul: word('say.out.expelled'),
    shot: word('say.out.lastShot'),
    scapegoat: word('say.out.scapegoat'),
    rust: word('say.out.rust'),
    grief: word('say.news.lover-died'),
    pardon: word('say.news.idiot-died')
  }
});

const namingAll = (key: Key, seats: readonly Seat[]): Line[] =>
  seats.length > 0 ? [{ say: key, seats }] : [];

const tiedLine = ({ seats, goesTo }: NonNullable<Game['tie']>): Line => ({
  say: word(goesTo === 'revote' ? 'say.tiedBetween' : 'say.tiedForSheriff'),
  seats
});

/** Tells what came of the last move, when nobody died of it. */
function withoutDeath({ game, latest }: Scene): Line[] {
  if (game.tie) return [tiedLine(game.tie)];
  switch (latest?.type) {
    case 'overrule':
      return naming('say.back', latest.target);
    case 'elect':
      return naming(word('say.sheriffIs'), latest.target);
    case 'skipTurn':
      return say(word('say.noHeir'));
    case 'settle':
      return [about(game, word('say.spared'), latest.target)];
    case 'vote': {
      const spared = votedOut(game.tally ?? {});
      return [spared ? about(game, word('say.spared'), spared) : noneVotedOut(game.tally ?? {})];
    }
    case 'act':
      if (latest.role === 'hunter') return say(word('say.noLastShot'));
      return latest.seats.length > 0
        ? namingAll(word('say.barred'), latest.seats)
        : say(word('say.nobodyBarred'));
    default:
      return [];
  }
}

function vote(game: Game): Line[] {
  const withoutVote = living(game).filter((seat) => !mayVote(game, seat));
  return [
    ...(game.tie ? namingAll(word('say.voteAgain'), game.tie.seats) : say(word('say.vote'))),
    ...namingAll(word('say.mayNotVote'), withoutVote),
    ...say(!!ballot(game).doubleVoter && word('say.sheriffVotes'))
  ];
}

export function script(scene: Scene, { stock, floor }: Telling): Line[] {
  const { game, step } = scene;
  if (step.eyes && step.caller && isRole(step.caller)) return call(scene, step.caller);
  switch (step.name) {
    case 'rollCall':
      return say(word('say.rollCall'), 'say.closeEyes');
    case 'rollCallOver':
      return say('say.openEyes');
    case 'innocent':
      return shownAtStart(game).map((seat) => about(game, word('say.innocent'), seat));
    case 'openingDay':
      return say(word('say.openingDay'));
    case 'wildChild':
      return stock.whisperByDay(word('say.maybeModelDied'));
    case 'village':
      return say('say.village');
    case 'dusk':
      return stock.dusk;
    case 'group':
      return say(
        word(step.caller === 'lovers' ? 'say.loversMeet' : 'say.charmedMeet'),
        'say.shoulder'
      );
    case 'newWolves':
      return stock.whisperAtDawn(word('say.maybeBitten'));
    case 'look':
      return stock.whisperAtDawn(word('say.maybeNews'));
    case 'daybreak':
      return stock.daybreak(couldBringNews(game));
    case 'lastMorning':
      return [...stock.morning, ...say(word('say.decidedAtNight'))];
    case 'news':
      return [...stock.beforeNews, ...stories(scene)];
    case 'elect':
      return say(word('say.elect'));
    case 'discussion':
      return [
        ...say(game.round === 0 && word('say.openingVote'), 'say.discussion'),
        ...stock.opener(opener(game))
      ];
    case 'vote':
      return vote(game);
    case 'noVote':
      return say(word('say.noVoters'));
    case 'settle':
      return naming(word('say.settle'), floor);
    case 'heir':
      // A Sheriff who has gone home can't be asked.
      return game.deaths.some(({ seat, cause }) => seat === floor && cause === 'left')
        ? say(word('say.elect'))
        : naming(word('say.heir'), floor);
    case 'lastAct': {
      const last = lastActNow(game);
      if (!last) return [];
      // Only a Hunter's card, at a table that hides cards, has not been told with the death.
      const isUntold = last.act.comesFirst && !game.options.reveal;
      const { ask } = last.act.words;
      return isUntold ? [about(game, ask, last.seat)] : naming(ask, last.seat);
    }
    case 'lastWords':
      return naming('say.lastWords', floor);
    case 'outcome': {
      const lines = departures(scene);
      return lines.length > 0 ? lines : withoutDeath(scene);
    }
    default:
      return [];
  }
}

import type { Seat } from '../../../engine/game';
import { naming, say, sayAs, varied, type Line } from '../../../engine/line';
import { noneVotedOut, reporter } from '../../../engine/reports';
import type { Telling } from '../../../engine/ruleSet';
import { card } from '../rules/cards';
import type { Caller, Names, Scene } from '../rules/facts';
import { calledOn, dueTonight } from '../rules/night';
import { roleCalled } from '../rules/roles';
import { firstVoteTally, nextVoter } from '../rules/votes';
import { word } from '../words';

export const { about, stories, departures } = reporter<Names>({
  card,
  news: (kind) => word(`say.news.${kind}`),
  departures: {
    vote: 'say.out.vote',
    left: 'say.out.left',
    bond: word('say.out.bond'),
    blast: word('say.out.blast'),
    revenge: word('say.out.revenge'),
    oath: word('say.out.oath'),
    foul: word('say.out.foul')
  }
});

/** The Wolf and the Mafiosi wake only with the clan. */
const called = (caller: Caller = 'clan'): Exclude<Caller, 'wolf' | 'mafioso'> =>
  caller === 'wolf' || caller === 'mafioso' ? 'clan' : caller;

/** The words stay the same for the whole of a turn, whatever happens in it. */
function call({ step: { name, caller }, game, latest }: Scene): Line[] {
  const who = called(caller);
  if (name === 'identify' && caller === 'don')
    return say(word('say.wake.clan'), word('say.meet'), word('say.hand.don'));
  if (name === 'identify' && who === 'clan')
    return say(word(caller === 'wolf' ? 'say.hand.wolf' : 'say.hand.mafioso'));
  if (who === 'mayor' && latest?.type === 'identify' && latest.role === who)
    return say(word('say.ask.mayor'));
  if (game.round > 0 || name === 'choose')
    return say(word(`say.wake.${who}`), who !== 'kamikaze' && word(`say.ask.${who}`));
  if (who === 'clan') return say(word('say.wake.clan'), word('say.meet'), word('say.hand.don'));
  return say(word(`say.wake.${who}`));
}

function whoseNight({ game }: Scene): Line[] {
  if (game.round === 0) return say(word('say.introduction'));
  const roles = calledOn(game, game.round).map(roleCalled);
  if (roles.length > 0) return [{ say: word('say.tonight'), roles }];
  // The clan may still wake, to see its Don.
  return say(dueTonight(game).length === 0 && word('say.nobodyWakes'));
}

function report(scene: Scene): Line[] {
  const lines = [...stories(scene), ...departures(scene)];
  return lines.length > 0 ? lines : sayAs('story', 'say.news.quiet-night');
}

/** Tells what came of the last move made by day. */
function outcome(scene: Scene): Line[] {
  const { game, latest } = scene;
  const lines = departures(scene);
  if (lines.length > 0) return lines;
  switch (latest?.type) {
    case 'vote':
      return [noneVotedOut(latest.tally)];
    case 'revenge':
      return naming(word('say.unharmed'), latest.target);
    case 'showCard':
    case 'signal':
      return [about(game, word(`say.foul.${latest.type}`), latest.by)];
    default:
      return say(word('say.noBlast'));
  }
}

/** Players expect last words, but here a dead player who speaks loses the game. So the first to be voted out is warned. */
const isFirstVotedOut = ({ game, earlierDeaths }: Scene): boolean =>
  game.deaths.findIndex(({ cause }) => cause === 'vote') >= earlierDeaths;

/** The player who has just been named raises a finger to count that vote. */
function finger({ game, latest }: Scene): Line[] {
  const seat = latest?.type === 'nominate' && game.nominations.at(-1)?.target;
  if (!seat) return [];
  const line: Line = { say: word('say.finger'), seats: [seat], optional: true };
  return [
    firstVoteTally(game)[seat] === 1 ? line : { ...line, wording: word('say.finger~another') }
  ];
}

function firstVote(scene: Scene, voter: Seat | null): Line[] {
  const { length } = scene.game.nominations;
  const opening: Line[] = [
    { say: word('say.firstVote') },
    { say: word('say.fingers'), optional: true }
  ];
  return [
    ...(length === 0 ? opening : finger(scene)),
    ...varied(naming(word('say.voter'), voter), length)
  ];
}

export function script(scene: Scene, { stock, customs, floor, hands }: Telling): Line[] {
  const { step, game, speaker } = scene;
  switch (step.name) {
    case 'meet':
    case 'identify':
    case 'choose':
    case 'answer':
    case 'publish':
      return call(scene);
    case 'dusk':
      return [...stock.dusk, ...whoseNight(scene)];
    case 'sleep':
      return say(word(`say.sleep.${called(step.caller)}`));
    case 'morning':
      return stock.morning;
    case 'daybreak':
      return stock.daybreak(false);
    case 'news':
      return [...stock.beforeNews, ...report(scene)];
    case 'discussion':
      return [...say('say.discussion'), ...stock.opener(nextVoter(game))];
    case 'firstVote':
      return firstVote(scene, floor);
    case 'shortlist':
      return [...(nextVoter(game) ? [] : finger(scene)), ...say(word('say.firstVoteDone'))];
    case 'defence':
      return [
        ...(speaker === 0 ? [{ say: word('say.suspects'), seats: game.suspects }] : []),
        ...varied(naming(word('say.defence'), floor), speaker)
      ];
    case 'vote': {
      // The last suspect's count follows from the others', but the table is still asked to raise hands for them.
      const called = floor ? [floor] : game.suspects.filter((seat) => !(seat in hands));
      return [
        ...say(Object.keys(hands).length === 0 && word('say.mainVote')),
        ...called.flatMap((seat) => naming('say.hands', seat))
      ];
    }

    case 'outcome':
      return [
        ...outcome(scene),
        ...say(!customs.lastWords && isFirstVotedOut(scene) && word('say.noLastWords'))
      ];
    case 'lastAct':
      return naming(
        word(step.awaits === 'blast' ? 'say.lastAct.blast' : 'say.lastAct.revenge'),
        floor
      );
    case 'mourning':
      return stock.whisperByDay(word('say.mourning'));
    case 'mourned':
      return [...stock.afterWhisperByDay, ...say(word('say.mourned'))];
    default:
      return [];
  }
}

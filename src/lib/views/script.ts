import { transition } from 'xstate';
import { gameMachine, stepOf, type GameSnapshot } from '../machines/game';
import type { Context } from '../machines/parts';
import { isPrivate, type Step } from '../machines/step';
import type { SpokenKey } from '../messages/keys';
import { NEXT } from '../record/position';
import type { LiveGame } from '../record/liveGame';
import { rulesOf } from '../rules';
import type { Caller, Seat } from '../rules/game';
import { titled } from '../rules/table';
import { nextToCount, nextVoter } from '../rules/votes';
import type { Line } from './line';
import { outcome, report } from './reports';

type Called = Exclude<Caller, 'wolf' | 'mafioso' | 'child' | 'citizen'>;

/** The Wolf and the Mafiosi wake only with the clan; the other two never do. */
const called = (caller: Caller | undefined): Called =>
  !caller || caller === 'wolf' || caller === 'mafioso' || caller === 'child' || caller === 'citizen'
    ? 'clan'
    : caller;

const say = (...keys: (SpokenKey | false)[]): Line[] =>
  keys.flatMap((key) => (key ? [{ say: key }] : []));

/** The same words for the whole of a turn, whatever happens in it and whether or not anyone woke. */
function call({ name, caller }: Step, { game, latest }: Context): Line[] {
  const who = called(caller);
  if (name === 'identify' && caller === 'don')
    return say('say.wake.clan', 'say.meet', 'say.hand.don');
  if (name === 'identify' && who === 'clan')
    return say(caller === 'wolf' ? 'say.hand.wolf' : 'say.hand.mafioso');
  if (who === 'mayor' && latest?.type === 'identify' && latest.role === who)
    return say('say.ask.mayor');
  if (game.round > 0 || name === 'choose')
    return say(`say.wake.${who}`, who !== 'kamikaze' && `say.ask.${who}`);
  return say(`say.wake.${who}`, who === 'clan' && 'say.meet');
}

function dusk(snapshot: GameSnapshot, byTablet: boolean): Line[] {
  const { game } = snapshot.context;
  const opening = say('say.dusk', byTablet && 'say.drum');
  const rules = rulesOf(game);
  if (!rules.hasCalendar) return opening;
  if (game.round === 0) return [...opening, ...say('say.introduction')];
  const roles = rules.calledOn(game, game.round);
  if (roles.length > 0) return [...opening, { say: 'say.tonight', roles }];
  // The clan may still wake, to see its Don.
  const [next] = transition(gameMachine, snapshot, NEXT);
  return [...opening, ...say(!isPrivate(stepOf(next)) && 'say.nobodyWakes')];
}

function news(context: Context, { record, progress }: LiveGame): Line[] {
  const lines = report(context);
  const wedding = lines.some((line) => line.say === 'say.news.wedding');
  if (wedding && progress.namesLovers) {
    return [
      ...say('say.morning'),
      ...lines,
      { say: 'say.lovers', seats: titled(context.game, 'lover') }
    ];
  }
  // The table is already awake if the tablet has just gone round to tell the lovers.
  return [...say(!(wedding && record.moderator === 'tablet') && 'say.morning'), ...lines];
}

/** Whose turn it is to vote, speak, be voted on or act. */
export function floorOf(snapshot: GameSnapshot, { progress }: LiveGame): Seat | null {
  const { game, speaker } = snapshot.context;
  const { name } = stepOf(snapshot);
  if (name === 'firstVote') return progress.shortlist ? null : nextVoter(game);
  if (name === 'defence') return game.suspects[speaker] ?? null;
  if (name === 'vote') return nextToCount(game, progress.hands);
  return name === 'lastAct' ? (game.lastActs[0]?.seat ?? null) : null;
}

/** The words said to the whole table at a step. */
export function scriptAt(snapshot: GameSnapshot, live: LiveGame): Line[] {
  const step = stepOf(snapshot);
  const { context } = snapshot;
  const { game } = context;
  if (isPrivate(step)) return call(step, context);

  const byTablet = live.record.moderator === 'tablet';
  const floor = floorOf(snapshot, live);
  const naming = (key: SpokenKey): Line[] => (floor ? [{ say: key, seats: [floor] }] : []);

  switch (step.name) {
    case 'dusk':
      return dusk(snapshot, byTablet);
    case 'sleep':
      return say(`say.sleep.${called(step.caller)}`);
    case 'lovers':
      return byTablet
        ? say('say.morning', 'say.cupidWasHere', 'say.passRound')
        : say('say.cupidWasHere', 'say.shoulder');
    case 'news':
      return news(context, live);
    case 'firstVote':
      if (!floor) return say('say.firstVoteDone');
      return [...say(game.nominations.length === 0 && 'say.firstVote'), ...naming('say.voter')];
    case 'defence':
      if (context.speaker > 0) return naming('say.defence');
      return [{ say: 'say.suspects', seats: game.suspects }, ...naming('say.defence')];
    case 'vote':
      if (!rulesOf(game).compulsoryVote) return say('say.vote');
      if (Object.keys(live.progress.hands).length === 0)
        return [...say('say.mainVote'), ...naming('say.hands')];
      return floor ? naming('say.hands') : say('say.counted');
    case 'outcome':
      return outcome(context);
    case 'lastAct':
      return naming(step.awaits === 'blast' ? 'say.lastAct.blast' : 'say.lastAct.revenge');
    case 'mourning':
      return byTablet
        ? say('say.mourning', 'say.passRound')
        : say('say.mourning', 'say.closeEyes', 'say.shoulder');
    case 'mourned':
      return say(!byTablet && 'say.openEyes', 'say.mourned');
    case 'winners':
      return say(game.result !== null && `say.wins.${game.result.side}`);
    case 'deal':
    case 'village':
    case 'morning':
    case 'discussion':
      return say(`say.${step.name}`);
    default:
      return [];
  }
}

import { sceneOf, stepOf, type GameSnapshot } from '../../src/lib/machines/game';
import { asBelieved, endingIn, roleIn } from '../../src/lib/engine/ruleSet';
import { isOverrule, isRoleChange } from '../../src/lib/engine/capabilities/overruling';
import { NEUTRALS, type Side } from '../../src/lib/engine/cards';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { moveOfNobody } from '../../src/lib/flow/leavers';
import type { Game } from '../../src/lib/engine/game';
import {
  deathsSince,
  isAlive,
  living,
  returnsSince,
  roleOf,
  seatsOf
} from '../../src/lib/engine/table';

type Invariant = (now: GameSnapshot, before: GameSnapshot) => boolean;

const ofGame =
  (holds: (now: Game, before: Game) => boolean): Invariant =>
  (now, before) =>
    now.context.game === before.context.game || holds(now.context.game, before.context.game);

const extend = <T>(now: readonly T[], before: readonly T[]): boolean =>
  before.every((item, index) => now[index] === item);

const sideAt = (game: Game, seat: number): Side | undefined =>
  rulesOf(game).sideOf?.(game, seat) ?? roleIn(rulesOf(game), roleOf(game, seat))?.side;

/** Such a role can win alone, and then need not share its side's win. */
const hasOwnEnding = (game: Game, seat: number): boolean => {
  const role = roleIn(rulesOf(game), roleOf(game, seat));
  return !!role && role.id !== role.side.id && !!endingIn(rulesOf(game), role.id);
};

const isUntold = (now: GameSnapshot, seat: number): boolean =>
  isAlive(asBelieved(rulesOf(now.context.game), sceneOf(now)), seat);

const followsConduct = ({ context: { game, latest } }: GameSnapshot): boolean =>
  !!rulesOf(game).moves[latest?.type ?? '']?.conduct;

/** What must hold after every event of every game, under any rule set. */
const INVARIANTS: Readonly<Record<string, Invariant>> = {
  'one step is active at a time': (now) => Object.keys(now.getMeta()).length === 1,

  'nobody dies twice': ofGame(
    ({ deaths }) => new Set(deaths.map(({ seat }) => seat)).size === deaths.length
  ),

  'news, seen cards and changes of role are never taken back': ofGame(
    (now, before) =>
      extend(now.news, before.news) &&
      extend(now.shown, before.shown) &&
      extend(now.roleChanges, before.roleChanges)
  ),

  'deaths and titles are taken back only when a player returns': ofGame(
    (now, before) =>
      returnsSince(before, now).length > 0 ||
      (extend(now.deaths, before.deaths) && extend(now.titles, before.titles))
  ),

  "a return is in the news, unless it is the host's doing": (now, before) => {
    const [game, earlier] = [now.context.game, before.context.game];
    const news = game.news.slice(earlier.news.length);
    const isTold = (seat: number): boolean => news.some((story) => story.seat === seat);
    return followsConduct(now) || returnsSince(earlier, game).every(isTold);
  },

  "a role changes at dawn, for a spare card, or by the host's doing": (now, before) => {
    const [game, earlier] = [now.context.game, before.context.game];
    const isDawn = game.news.length > earlier.news.length;
    const changes = game.roleChanges.slice(earlier.roleChanges.length);
    return followsConduct(now) || isDawn || changes.every(({ role }) => game.spare?.includes(role));
  },

  'a host brings back, or changes the role of, only the player whom they name': (now, before) => {
    const [{ game, latest }, { game: earlier }] = [now.context, before.context];
    if (!latest || !isOverrule(latest)) return true;
    const changed = game.roleChanges.slice(earlier.roleChanges.length).map(({ seat }) => seat);
    return [...returnsSince(earlier, game), ...changed].every((seat) => seat === latest.target);
  },

  'a change of role shows no card and kills nobody': (now, before) => {
    const [{ game, latest }, { game: earlier }] = [now.context, before.context];
    const isJustMade = latest !== before.context.latest && latest && isRoleChange(latest);
    return !isJustMade || (game.shown === earlier.shown && game.deaths === earlier.deaths);
  },

  'a card stays with its seat': ofGame((now, before) =>
    before.roles.every((role, index) => role === null || now.roles[index] === role)
  ),

  'the calendar moves on by one round at most': ofGame(
    (now, before) => now.round === before.round || now.round === before.round + 1
  ),

  'the table learns of no night death before dawn': (now, before) => {
    const { game } = now.context;
    return (
      stepOf(now).phase !== 'night' ||
      followsConduct(now) ||
      deathsSince(before.context.game, game).every(({ seat }) => isUntold(now, seat))
    );
  },

  'only the living choose at night': (now) => {
    const { phase, awaits, caller } = stepOf(now);
    const { game } = now.context;
    if (phase !== 'night' || !awaits || awaits === 'identify' || !caller) return true;
    const awake = rulesOf(game).awake(game, caller);
    return awake.length > 0 && awake.every((seat) => isAlive(game, seat) || isUntold(now, seat));
  },

  'a player who has left can always do nothing': (now) => {
    const { awaits, prompt, eyes, phase } = stepOf(now);
    const isLastAct =
      phase === 'day' && prompt === 'pick' && rulesOf(now.context.game).view.floor?.(sceneOf(now));
    const isTheirs = awaits && awaits !== 'identify' && (eyes === 'caller' || isLastAct);
    return !isTheirs || now.can(moveOfNobody(now));
  },

  'a day opens only while killers and another side both live': (now) => {
    const { prompt, awaits } = stepOf(now);
    if (prompt !== 'speech' && !(prompt === 'soloSpeech' && awaits)) return true;
    const { game } = now.context;
    // A day of talk can come before the host has learnt the real cards.
    if (game.roles.includes(null)) return true;
    const sides = living(game).map((seat) => sideAt(game, seat));
    const killers = sides.find((side) => side?.camp === 'killers');
    const hasRival =
      sides.some((side) => side?.id !== killers?.id) ||
      living(game).some((seat) => hasOwnEnding(game, seat));
    return !game.result && !!killers && hasRival;
  },

  'a turn that a leaver skips does nothing to anyone': (now, before) => {
    const [{ latest, game }, was] = [now.context, before.context];
    if (latest === was.latest || latest?.type !== 'skipTurn') return true;
    return (
      game.deaths.length === was.game.deaths.length &&
      (stepOf(now).phase !== 'night' || game.titles === was.game.titles)
    );
  },

  'a result is final': ofGame(
    (now, before) =>
      !before.result || (now.result === before.result && now.deaths.length === before.deaths.length)
  ),

  'a side wins whole, with the living neutrals': ofGame((game) => {
    if (!game.result) return true;
    const { side, winners } = game.result;
    if (endingIn(rulesOf(game), side)?.acrossSides) return winners.join() === living(game).join();
    return seatsOf(game).every((seat) => {
      const own = sideAt(game, seat);
      const wins = winners.includes(seat);
      if (hasOwnEnding(game, seat)) return !wins || [own?.id, roleOf(game, seat)].includes(side);
      if (own?.id === NEUTRALS.id) return wins === isAlive(game, seat);
      // A neutral with an ending of its own may win it alone.
      return own?.camp === 'neutral' ? !wins || own.id === side : wins === (own?.id === side);
    });
  })
};

/** The first invariant that a step breaks, or `null`. */
export const brokenBy = (now: GameSnapshot, before: GameSnapshot): string | null =>
  Object.keys(INVARIANTS).find((name) => !INVARIANTS[name]?.(now, before)) ?? null;

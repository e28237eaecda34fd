import type { Seat } from '../../../engine/game';
import type { Line } from '../../../engine/line';
import type { Storyteller } from '../../../engine/ruleSet';
import type { Key } from '../../../messages/keys';
import { isRole, LIBRARY, ROLE_IDS } from '../roles/library';
import { curedTonight } from '../roles/village/witch';
import type { Game, Names, RoleId } from '../rules/facts';
import type { Move, TurnMove } from '../rules/moves';
import { turnOn } from '../rules/village';
import { word } from '../words';
import { whySurvives } from './picks';

/** Gives the role that makes a move. A move of the whole table has none. */
function roleOfMove(move: Move): RoleId | undefined {
  if (move.type === 'act') return isRole(move.role) ? move.role : undefined;
  return ROLE_IDS.find((role) => LIBRARY[role].turn?.move === move.type);
}

/** The story tells of each player who joins one of these lists. */
const LISTS: readonly [says: Key, seatsIn: (game: Game) => readonly Seat[]][] = [
  [word('story.cured'), (game) => [curedTonight(game) ?? []].flat()],
  [word('story.wounded'), ({ wounded }) => wounded],
  [word('story.spared'), ({ spared }) => spared],
  [word('story.powerless'), ({ powerless }) => powerless],
  [word('story.rusted'), ({ rusted }) => rusted],
  [word('story.turned'), ({ turned }) => turned]
];

function effects(before: Game, after: Game): Line[] {
  const news = after.news.slice(before.news.length);
  const growls = news.some(({ kind }) => kind === 'growl');
  return [
    ...(growls ? [{ say: word('say.news.growl') }] : []),
    ...LISTS.flatMap(([say, seatsIn]) => {
      const seats = seatsIn(after).filter((seat) => !seatsIn(before).includes(seat));
      return seats.length > 0 ? { say, seats } : [];
    })
  ];
}

export const story: Storyteller<Names> = {
  foil(game, move) {
    const role = roleOfMove(move);
    const taken = role && turnOn(game, role);
    if (!taken || taken.picked.length === 0) return null;
    const attack = game.attacks.find((each) => each.role === role);
    const survives = attack && whySurvives(game, attack.seat);
    if (survives) return { says: survives, saves: 'target' };
    const says = LIBRARY[role].turn?.foil?.(game, taken);
    return says ? { says } : null;
  },
  told(_, move) {
    const role = roleOfMove(move);
    if (!role) return undefined;
    const { turn, lastAct } = LIBRARY[role];
    if (turn) return turn.words.story(move as TurnMove) || undefined;
    return 'seats' in move && move.seats.length > 0 ? lastAct?.words.story : undefined;
  },
  effects
};

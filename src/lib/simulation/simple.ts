import { rulesOf } from '../rules';
import { drawOne, type Draw } from '../rules/deck';
import type { Game, Seat } from '../rules/game';
import { isPick } from '../rules/moves';
import type { Decide } from '../rules/ruleSet';
import { living, livingAs, roleOf } from '../rules/table';

function isKiller(game: Game, seat: Seat): boolean {
  const side = rulesOf(game).sideOf(roleOf(game, seat) ?? 'citizen');
  return side !== 'town' && side !== 'neutral';
}

/** The players of docs/balance.md, for one game. They neither bluff nor read faces. */
export function simplePlayers(draw: Draw): Decide {
  const investigated = new Set<Seat>();

  const preferring = (seats: readonly Seat[], wanted: (seat: Seat) => boolean): Seat => {
    const best = seats.filter(wanted);
    return drawOne(best.length > 0 ? best : seats, draw);
  };

  /** A killer whom the Traitor has shown or a living Officer has found; else anyone. */
  function accused(game: Game): Seat {
    const found = investigated.size > 0 && livingAs(game, 'officer').length > 0 ? investigated : [];
    const exposed = new Set([...found, ...game.shown.map(({ seat }) => seat)]);
    return preferring(living(game), (seat) => exposed.has(seat) && isKiller(game, seat));
  }

  return (game, type) => {
    if (type === 'publish') return { type, tell: true };
    if (type === 'suspects') return { type, seats: [accused(game)] };
    if (type === 'vote')
      return { type, tally: { [game.suspects[0] ?? accused(game)]: living(game).length } };

    const targets = rulesOf(game).targets(game, type);
    if (type === 'attack' || type === 'revenge')
      return { type, target: preferring(targets, (seat) => !isKiller(game, seat)) };
    if (type === 'investigate') {
      const unknown = (seat: Seat): boolean =>
        !investigated.has(seat) && roleOf(game, seat) !== 'officer';
      const target = preferring(targets, unknown);
      investigated.add(target);
      return { type, target };
    }
    const target = drawOne(targets, draw);
    if (isPick(type)) return { type, target };
    return { type: 'pair', seats: [target, preferring(targets, (seat) => seat !== target)] };
  };
}

import type { Seat } from '../../../engine/game';
import {
  rounded,
  type Attended,
  type Played,
  type Points
} from '../../../engine/capabilities/scoring';
import { CHECKERS, ROLE_IDS, sideOf, type SideId } from '../rules/roles';
import type { Sheet } from './sheet';
import type { Rates } from './rates';

export type Scored = Played<Readonly<Sheet>>;
type InStage = Attended<Readonly<Sheet>>;

export const sideAt = ({ roles }: Scored, seat: Seat): SideId =>
  sideOf(ROLE_IDS.find((role) => role === roles[seat - 1]) ?? null);

/** Only a red is paid for a best move, or for having been shot first. */
const isRedFirstShot = (game: Scored, seat: Seat): boolean =>
  game.sheet.firstShot === seat && sideAt(game, seat) === 'town';

function extrasOf(game: Scored, seat: Seat, rates: Rates): Points['extras'] {
  const { sheet } = game;
  const award = game.awards[seat] ?? 0;
  const bestMove = isRedFirstShot(game, seat) ? (rates.bestMove[sheet.blacksNamed] ?? 0) : 0;
  return {
    award: rates.awardAdds || award > bestMove ? award : 0,
    bestMove: rates.awardAdds || award <= bestMove ? bestMove : 0,
    penalty: game.penalties[seat] ?? 0,
    removal: sheet.removed.includes(seat) ? rates.removal : 0,
    forfeit: sheet.forfeit === seat ? rates.forfeit : 0
  };
}

/** Ci makes up for being shot first. This is the most that it gives each player for one game of this stage. */
function ciByPlayer(games: readonly InStage[], rates: Rates): Map<string, number> {
  const counts = new Map<string, { games: number; shot: number }>();
  for (const game of games)
    for (const [index, person] of game.people.entries()) {
      const { games = 0, shot = 0 } = counts.get(person) ?? {};
      counts.set(person, {
        games: games + 1,
        shot: shot + Number(isRedFirstShot(game, index + 1))
      });
    }
  return new Map(
    [...counts].map(([person, { games, shot }]) => {
      const full = Math.max(rates.ciFloor, 1, Math.round(rounded(rates.ciShare * games)));
      return [person, (rates.ciMax * Math.min(shot, full)) / full];
    })
  );
}

function partOfCi({ side, blacksNamed }: Sheet, rates: Rates): number {
  if (side === 'draw') return 0;
  return (side === 'town' ? rates.ciWon : rates.ciLost)[Math.min(blacksNamed, 1)] ?? 0;
}

export function score(games: readonly InStage[], rates: Rates): Points[][] {
  const ci = ciByPlayer(games, rates);
  return games.map((game) =>
    game.people.map((person, index) => {
      const seat = index + 1;
      const won = sideAt(game, seat) === game.sheet.side;
      const checks = CHECKERS.some((role) => role === game.roles[index]);
      const share = isRedFirstShot(game, seat) ? partOfCi(game.sheet, rates) : 0;
      return {
        won,
        forWin: won ? rates.win : 0,
        extras: extrasOf(game, seat, rates),
        stagePoints: { ci: share * (ci.get(person) ?? 0) },
        tieBreaks: [Number(won && checks), Number(game.sheet.firstShot === seat)]
      };
    })
  );
}

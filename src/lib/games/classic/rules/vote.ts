import type { Tally } from '../../../engine/moves';
import { living } from '../../../engine/table';
import { ranks, type Ballot, type Verdict } from '../../../engine/votes';
import { kill } from './deaths';
import { endWith } from './end';
import type { Game } from './facts';
import { sideAt } from '../roles/roles';

export function ballot(game: Game): Ballot {
  const alive = living(game);
  return { candidates: game.tied ?? alive, voters: alive.length, compulsory: false };
}

export function verdict(game: Game, tally: Tally): Verdict {
  const [leaders = []] = ranks(tally);
  const { tie, majority } = game.options;
  const alive = living(game).length;
  const isTie = leaders.length > 1;
  if (isTie && tie === 'revote' && !game.tied) return { out: [], again: leaders };
  if (isTie && (tie !== 'all' || majority || leaders.length === alive)) return { out: [] };
  const [first] = leaders;
  return { out: first && majority && (tally[first] ?? 0) * 2 <= alive ? [] : leaders };
}

export function holdVote(before: Game, tally: Tally): Game {
  const { out, again } = verdict(before, tally);
  if (again) return { ...before, tied: again };
  const hits = out.map((seat) => ({ seat, cause: 'vote' }) as const);
  const game = kill({ ...before, tally, tied: null }, hits, 'day');
  const jesters = out.filter((seat) => sideAt(game, seat) === 'jester');
  return jesters.length > 0 ? endWith(game, 'jester', jesters) : game;
}

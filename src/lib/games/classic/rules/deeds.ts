// What a turn comes to at the moment that it is taken. The rest waits for dawn.
import type { Seat } from '../../../engine/game';
import { roleOf } from '../../../engine/table';
import type { Answer, Deed, Game } from './facts';
import type { NightMove } from './moves';
import { awake, deedsTonight } from './night';
import { traitsAt, traitsOf } from '../roles/roles';
import type { Ability } from '../roles/traits';
import type { Turn } from './turns';

/** Tonight's turns of one ability that picked a player and did not fail, in waking order. */
export const inForce = (game: Game, ability: Ability): (Deed & { target: Seat })[] =>
  deedsTonight(game).filter(
    (deed): deed is Deed & { target: Seat } =>
      deed.turn.ability === ability && !!deed.target && !deed.failed
  );

export const isUnder = (game: Game, ability: Ability, seat: Seat): boolean =>
  deedsTonight(game).some(
    ({ turn, target, failed }) => target === seat && turn.ability === ability && !failed
  );

function fails(game: Game, { role, ability }: Turn): boolean {
  const blocks = inForce(game, 'block');
  return (
    ability !== 'pair' &&
    awake(game, role).every((seat) => blocks.some(({ target }) => target === seat))
  );
}

/** Whom the Witch is shown. */
export function victimShown(game: Game, witch: Turn): Seat | null {
  const [attack] = inForce(game, 'attack');
  return attack?.move.type === 'attack' && !fails(game, witch) ? attack.target : null;
}

function reading(game: Game, { ability }: Turn, seat: Seat): Answer['saw'] {
  const role = roleOf(game, seat) ?? 'citizen';
  if (ability === 'seek') return role === 'officer' ? role : 'other';
  const read = isUnder(game, 'disguise', seat) ? 'citizen' : (traitsAt(game, seat).seems ?? role);
  if (game.options.officerSees === 'role') return read;
  return traitsOf(game, read).side === 'mafia' ? 'mafia' : 'other';
}

const targetOf = (move: NightMove): Seat | null =>
  move.type === 'brew' ? move.poison : move.type === 'pair' ? null : move.target;

export function takeTurn(game: Game, turn: Turn, move: NightMove): Game {
  const { round: night } = game;
  const [target, failed] = [targetOf(move), fails(game, turn)];
  const looks = target && (turn.ability === 'seek' || turn.ability === 'investigate');
  const answer = looks && {
    night,
    role: turn.role,
    seat: target,
    saw: failed ? null : reading(game, turn, target)
  };
  return {
    ...game,
    tonight: [...game.tonight, move],
    deeds: [...game.deeds, { night, turn, move, target, failed }],
    answers: answer ? [...game.answers, answer] : game.answers
  };
}

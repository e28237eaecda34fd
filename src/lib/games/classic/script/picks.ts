// What a host is told of a night's choices. The rulings are all those of hits.ts and deeds.ts.
import type { Seat } from '../../../engine/game';
import type { FailedShot, NightPick } from '../../../engine/ruleSet';
import { inForce } from '../rules/deeds';
import type { Deed, Game, Scene } from '../rules/facts';
import { blowsOf } from '../rules/hits';
import { awake, deedsTonight } from '../rules/night';
import { roleCalled } from '../roles/roles';
import { story } from './story';
import { word } from '../words';

const curesIn = (night: Game): Deed[] =>
  deedsTonight(night).filter(({ move }) => move.type === 'brew' && move.heal);

export function picks({ game: night }: Scene): NightPick[] {
  const picked = deedsTonight(night).map(({ turn, move, target }) => ({
    name: word(`marker.${move.type === 'catch' ? 'catch' : turn.ability}`),
    emblem: roleCalled(night, turn.role).emblem,
    seats: move.type === 'pair' ? move.seats : target ? [target] : []
  }));
  const cured = curesIn(night).map(({ turn }) => ({
    name: word('marker.cure'),
    emblem: roleCalled(night, turn.role).emblem,
    seats: inForce(night, 'attack').map(({ target }) => target)
  }));
  return [...picked, ...cured];
}

function whoFoiled(night: Game, { turn, target, failed }: Deed): Seat[] {
  const doers = (deeds: Deed[]): Seat[] => deeds.flatMap((deed) => awake(night, deed.turn.role));
  if (failed) {
    const strikers = awake(night, turn.role);
    return doers(inForce(night, 'block').filter((block) => strikers.includes(block.target)));
  }
  const { hits, misses } = blowsOf(night);
  switch (misses.get(turn.role)) {
    case 'saved':
      return doers(inForce(night, 'save').filter((save) => save.target === target));
    case 'cured':
      return doers(curesIn(night));
    case 'guarded':
      return hits.filter(({ by }) => by === turn.role).map(({ seat }) => seat);
    case 'alreadyHit':
      return hits.flatMap(({ seat, by }) => (seat === target && by ? awake(night, by) : []));
    default:
      return [];
  }
}

/** The Mafia are expected to strike, so their picking nobody needs explaining too. */
const isShot = ({ turn: { ability }, target }: Deed): boolean =>
  ability === 'attack' || (!!target && (ability === 'kill' || ability === 'brew'));

export function failedShots({ game, step }: Scene): FailedShot[] {
  return (step.phase === 'night' ? deedsTonight(game) : []).filter(isShot).flatMap((deed) => {
    const { turn, move, target } = deed;
    const says = target ? story.foil(game, move)?.says : 'host.noTarget';
    const striker = roleCalled(game, turn.role);
    return says ? { striker, target, says, by: target ? whoFoiled(game, deed) : [] } : [];
  });
}

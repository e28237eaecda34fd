// Tonight's victim is out from the moment of the shot, and can't be sanctioned. A refusal would tell a watcher who was shot.
// So the sanction is recorded as `uncounted`, and shows as a real one until the morning.
import type { UntoldDeaths } from '../../../engine/capabilities/untoldDeaths';
import type { Seat } from '../../../engine/game';
import { isAlive } from '../../../engine/table';
import type { Game, Names, Scene } from '../rules/facts';
import { sanction, sanctionedBy } from '../rules/fouls';
import { victimOf } from '../rules/night';

const untoldVictim = ({ step, game }: Scene): Seat | null =>
  step.phase === 'night' ? victimOf(game) : null;

function asBelieved(scene: Scene): Game {
  const { game } = scene;
  const victim = untoldVictim(scene);
  if (!victim) return game;
  const deaths = game.deaths.filter(({ seat }) => seat !== victim);
  return game.uncounted.reduce(sanction, { ...game, deaths });
}

export const untoldDeaths: UntoldDeaths<Names> = {
  asBelieved,
  asRecorded(scene, move) {
    if (move.type !== 'foul' && move.type !== 'expel') return move;
    const seat = sanctionedBy(move);
    const onlySeemsAlive = seat === untoldVictim(scene) && isAlive(asBelieved(scene), seat);
    return onlySeemsAlive ? { ...move, uncounted: true } : move;
  }
};

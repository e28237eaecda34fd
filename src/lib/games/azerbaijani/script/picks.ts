// This file tells a host what was chosen in a night. All of its rulings come from dawn.ts.
import { targetsOf } from '../../../engine/moves';
import type { FailedShot, NightPick } from '../../../engine/ruleSet';
import { dealtTo, pickedTonight } from '../../../engine/table';
import { foil, FOILS } from '../rules/dawn';
import type { Game, Scene } from '../rules/facts';
import type { Move } from '../rules/moves';
import { TURNS } from '../rules/night';
import { roleCalled, type RoleId } from '../rules/roles';
import { word } from '../words';

export const picks = ({ game: night }: Scene): NightPick[] =>
  TURNS.map(({ role, move }) => ({
    name: word(`marker.${role}`),
    emblem: roleCalled(role).emblem,
    seats: pickedTonight(night, move)
  }));

function failure(game: Game, role: RoleId, move: Move): FailedShot[] {
  const [target = null] = targetsOf(move);
  const foiled = foil(game, move);
  const says = target ? foiled?.says : 'host.noTarget';
  const by = foiled === FOILS.ward || foiled === FOILS.wardInDuel ? dealtTo(game, 'mayor') : [];
  return says ? [{ striker: roleCalled(role), target, says, by }] : [];
}

export function failedShots({ game, step, latest }: Scene): FailedShot[] {
  if (step.phase !== 'night')
    return latest?.type === 'revenge' ? failure(game, 'wolf', latest) : [];
  return game.tonight.flatMap((move) => {
    const role = TURNS.find((turn) => turn.move === move.type)?.role;
    return role && role !== 'traitor' ? failure(game, role, move) : [];
  });
}

// What a host is told of a night's choices. It rules on nothing: the reasons come from rules/hits.ts.
import type { FailedShot, NightPick } from '../../../engine/ruleSet';
import { abilityOf } from '../abilities';
import { wordsFor } from '../abilities/ability';
import { roleCalled } from '../roles/roleCards';
import type { Scene } from '../rules/facts';
import { takenTonight } from '../rules/taken';
import { missOf } from './story';

export function picks({ game }: Scene): NightPick[] {
  const picked: NightPick[] = [];
  const extras: NightPick[] = [];
  for (const turn of takenTonight(game)) {
    const { marker, extraMarker } = abilityOf(turn).words;
    const { emblem } = roleCalled(game, turn.role);
    picked.push({ name: wordsFor(marker, turn.move), emblem, seats: turn.picked });
    const extra = extraMarker?.(game, turn);
    if (extra) extras.push({ ...extra, emblem });
  }
  return [...picked, ...extras];
}

export function failedShots({ game, step }: Scene): FailedShot[] {
  return (step.phase === 'night' ? takenTonight(game) : []).flatMap((turn): FailedShot[] => {
    const { role, target } = turn;
    const striker = roleCalled(game, role);
    // The Mafia are expected to attack, so their picking nobody needs explaining too.
    if (role === 'mafia' && !target) return [{ striker, target, says: 'host.noTarget', by: [] }];
    const miss = abilityOf(turn).effect.attack && missOf(game, turn);
    return miss ? [{ striker, target, says: miss.says, by: miss.by }] : [];
  });
}

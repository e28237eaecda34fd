// What a host is told of a night's choices. It rules on nothing: the reasons come from the roles.
import type { Seat } from '../../../engine/game';
import type { FailedShot, NightPick } from '../../../engine/ruleSet';
import type { Key } from '../../../messages/keys';
import { roleCalled } from '../roles/cards';
import { LIBRARY, powersAt } from '../roles/library';
import { curedTonight } from '../roles/village/witch';
import { whyStopped } from '../rules/dawn';
import type { Game, Scene } from '../rules/facts';
import { turnOn } from '../rules/village';
import { word } from '../words';

export function picks({ game }: Scene): NightPick[] {
  const cured = curedTonight(game);
  const picked = game.taken.flatMap(({ night, role, picked: seats }) => {
    const { turn, emblem } = LIBRARY[role];
    const name = night === game.round && turn?.words.marker;
    return name ? { name, emblem, seats } : [];
  });
  const { emblem } = LIBRARY.witch;
  return cured ? [...picked, { name: word('marker.cure'), emblem, seats: [cured] }] : picked;
}

/** Gives the words for why the attack on a player will not kill at dawn, if it will not. */
export const whySurvives = (night: Game, seat: Seat): Key | false =>
  whyStopped(night, seat) ||
  (!!powersAt(night, seat)?.survivesAttack?.(night, seat) && word('story.foil.survived'));

export function failedShots({ game, step }: Scene): FailedShot[] {
  if (step.phase !== 'night') return [];
  const failed = game.attacks.flatMap(({ role, seat }): FailedShot[] => {
    const says = whySurvives(game, seat);
    return says ? [{ striker: roleCalled(role), target: seat, says, by: [] }] : [];
  });
  // The pack is expected to kill, so a night without its attack needs explaining too.
  if (game.attacks.some(({ role }) => role === 'werewolf')) return failed;
  const [target = null] = turnOn(game, 'werewolf')?.picked ?? [];
  const says = target ? word('story.foil.bitten') : 'host.noTarget';
  return [{ striker: roleCalled('werewolf'), target, says, by: [] }, ...failed];
}

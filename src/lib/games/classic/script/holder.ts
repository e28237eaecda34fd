// What a card tells its holder, under the table's house rules and as the game stands.
import type { Role, Secret } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import type { Options } from '../../../engine/options';
import { roleOf, titled } from '../../../engine/table';
import type { Key } from '../../../messages/keys';
import type { Game } from '../rules/facts';
import { usesOf } from '../rules/night';
import { ABILITIES } from '../abilities';
import { roleCalled } from '../roles/roleCards';
import { traitsOf } from '../roles/roles';
import { word } from '../words';

export function ruleOnCard({ id, does }: Role, options: Options): Key[] {
  if (id === 'officer' && options.officerSees === 'side') return [word('does.officer.side')];
  if ((id === 'mafia' || id === 'maniac') && options.playOn) return [word(`does.${id}.playOn`)];
  const helps = Object.values(ABILITIES).map(({ help }) => help);
  const rule = [does]
    .flat()
    .map((key) => helps.find((help) => help.rule === key)?.ruleOnCard?.(options) ?? key);
  if (id !== 'doctor') return rule;
  return [
    ...rule,
    ...(options.doctorSelfSave === false ? [word('does.doctor.notSelf')] : []),
    ...(options.doctorRepeat === false ? [word('rule.noRepeat')] : [])
  ];
}

export function known(game: Game, seat: Seat): Secret[] {
  const role = roleCalled(game, roleOf(game, seat) ?? 'citizen');
  const lovers = titled(game, 'lover');
  const { loversDieTogether, loversWin } = game.options;
  const asLover = [
    ...(loversDieTogether ? [word('secret.dieTogether')] : []),
    ...(loversWin ? [word('secret.winTogether')] : [])
  ];
  const { ability } = traitsOf(game, role.id);
  const uses = usesOf(game, role.id);
  const { emblem } = role;
  const picked = game.taken.flatMap((turn) => (turn.role === role.id ? turn.picked : []));
  return [
    ...(uses && picked.length > 0 ? [{ says: word('secret.usedOn'), emblem, seats: picked }] : []),
    ...(game.vestsUsed.includes(seat)
      ? [{ says: word('secret.vestUsed'), emblem, seats: [] }]
      : []),
    ...(lovers.includes(seat) ? asLover.map((says) => ({ says, emblem, seats: [] })) : []),
    ...((ability && ABILITIES[ability].words.onCard?.(game, role, seat)) ?? [])
  ];
}

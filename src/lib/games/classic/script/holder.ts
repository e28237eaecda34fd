// What a card tells its holder, under the table's house rules and as the game stands.
import type { Role, Secret } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import type { Options } from '../../../engine/options';
import { roleOf, titled } from '../../../engine/table';
import type { Key } from '../../../messages/keys';
import type { Game } from '../rules/facts';
import { potionsLeft } from '../rules/night';
import { roleCalled, TITLES, traitsOf } from '../roles/roles';
import { word } from '../words';

export function ruleOnCard({ id, does }: Role, options: Options): Key[] {
  const seesSide = options.officerSees === 'side';
  if (id === 'officer' && seesSide) return [word('does.officer.side')];
  const look = word(seesSide ? 'rule.investigate.side' : 'rule.investigate.role');
  const rule = [does].flat().map((key) => (key === word('rule.investigate') ? look : key));
  if (id !== 'doctor') return rule;
  return [
    ...rule,
    ...(options.doctorSelfSave === false ? [word('does.doctor.notSelf')] : []),
    ...(options.doctorRepeat === false ? [word('rule.noRepeat')] : [])
  ];
}

function potionsUsed(game: Game, seat: Seat): Key[] {
  const role = roleOf(game, seat) ?? 'citizen';
  const { ability } = traitsOf(game, role);
  if (ability !== 'brew') return [];
  const { cure, poison } = potionsLeft(game, role);
  return [
    ...(cure ? [] : [word('secret.cureUsed')]),
    ...(poison ? [] : [word('secret.poisonUsed')])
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
  const facts = [...(lovers.includes(seat) ? asLover : []), ...potionsUsed(game, seat)];
  const paired = role.id === 'cupid' && lovers.length > 0 && !lovers.includes(seat);
  const picked = game.deeds.flatMap(({ turn, target }) => (turn.role === role.id && target) || []);
  const isCounted = traitsOf(game, role.id).uses !== undefined && picked.length > 0;
  return [
    ...(isCounted ? [{ says: word('secret.usedOn'), emblem: role.emblem, seats: picked }] : []),
    ...facts.map((says) => ({ says, emblem: role.emblem, seats: [] })),
    ...(paired ? [{ says: word('secret.paired'), emblem: TITLES.lover.emblem, seats: lovers }] : [])
  ];
}

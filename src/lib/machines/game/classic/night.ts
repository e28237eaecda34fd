import { isOwn } from '../../../engine/capabilities/ownRoles';
import { mayPickNobody } from '../../../engine/moves';
import { abilityOf } from '../../../games/classic/abilities';
import type { RoleId } from '../../../games/classic/roles/library';
import { MOVES } from '../../../games/classic/rules/moves';
import type { Turn } from '../../../games/classic/rules/turns';
import { word } from '../../../games/classic/words';
import { NIGHTS, parallelNight, type Turn as Region } from '../night';
import { choosing, chosen, pretending, timedScreen, waking } from '../turn';
import type { State } from './setup';

function turnStates(turn: Turn, alwaysActs: boolean): Record<string, State> {
  const { role, awaits } = turn;
  const { picks, words } = abilityOf(turn);
  const mustChoose = !mayPickNobody(MOVES[awaits]);
  const screen = timedScreen(role, {
    ...picks.screen,
    prompt: 'pick',
    count: picks.count,
    confirm: words.confirm,
    mustChoose
  });
  const choice = {
    choosing: choosing(screen, awaits, screen.instead?.type),
    chosen: chosen(role, mustChoose)
  };
  return alwaysActs
    ? choice
    : { waking: waking(role), ...choice, pretending: pretending(screen, word('host.pretend')) };
}

function region(turn: Turn): Region<RoleId, State> {
  // On night 1 nobody has died. A table's own roles all have one shape, so that one drawing fits them.
  const alwaysActs = turn.nights === 'first' && !isOwn(turn.role);
  return {
    caller: turn.role,
    description: NIGHTS[turn.nights],
    states: turnStates(turn, alwaysActs),
    mayWait: true
  };
}

export const nightOf = (turns: readonly Turn[]): State => ({
  id: 'night',
  ...parallelNight(turns.map(region), 'dawn')
});

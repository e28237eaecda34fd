import { isRole, LIBRARY } from '../../../games/werewolf/roles/library';
import type { Screen, Turn } from '../../../games/werewolf/roles/role';
import type { Call } from '../../../games/werewolf/rules/calls';
import type { Caller, Group, RoleId } from '../../../games/werewolf/rules/facts';
import { word } from '../../../games/werewolf/words';
import { NIGHTS, parallelNight, type Turn as Region } from '../night';
import { announcement, turnOf } from '../parts';
import { choosing, chosen, pretending, timedScreen, waking } from '../turn';
import type { State } from './setup';

function turnStates(role: RoleId, turn: Turn): Record<string, State> {
  const { screen, otherScreen: other } = turn;
  // A question with answers has no "nobody".
  const mustChoose = !!turn.mustPick || screen.prompt === 'show';
  const choosingOn = (each: Screen): State =>
    choosing(timedScreen(role, { ...each, mustChoose }), turn.move);
  const choice = { choosing: choosingOn(screen), chosen: chosen(role, mustChoose) };
  // The game is over before a night with no wolf, so the pack never has to pretend.
  if (role === 'werewolf') return choice;
  const otherWay = {
    description: other?.when,
    guard: { type: 'the role needs its other screen', params: { caller: role } },
    target: 'choosingOtherwise'
  } as const;
  const pretence = screen.prompt === 'pick' ? screen : ({ prompt: 'pick' } as const);
  return {
    waking: other ? waking(role, otherWay) : waking(role),
    ...(other && { choosingOtherwise: choosingOn(other.screen) }),
    ...choice,
    pretending: pretending(timedScreen(role, { ...pretence, mustChoose }), word('host.pretend'))
  };
}

const meeting = (role: RoleId): State =>
  announcement(
    { ...turnOf(role), name: 'meet', prompt: 'meet', goesOnAfter: 10 },
    'Their eyes are open',
    'sleeping'
  );

/** Only a touch can tell a player that they belong to a group. With no host, the look at the night's end does instead. */
export const gatheringOf = (caller: Group) =>
  ({
    name: 'group',
    phase: 'night',
    eyes: 'closed',
    caller,
    prompt: 'whisper',
    hostOnly: true,
    note: word('host.nobodyToTouch')
  }) as const;

const gathering = (caller: Group): State =>
  announcement(gatheringOf(caller), 'The host touches them, and they see one another', 'done');

function region({ caller, nights }: Call): Region<Caller, State> {
  const common = { caller, description: NIGHTS[nights], mayWait: true };
  if (!isRole(caller))
    return {
      ...common,
      states: { meeting: { exit: 'end the turn', ...gathering(caller) } },
      endsAsleep: true
    };
  const { turn } = LIBRARY[caller];
  const states = turn ? turnStates(caller, turn) : { meeting: meeting(caller) };
  return caller === 'werewolf'
    ? { ...common, states, description: 'Every night', always: true }
    : { ...common, states };
}

export const nightOf = (calls: readonly Call[]): State => ({
  ...parallelNight(calls.map(region), 'dawn'),
  always: {
    description: 'A bite, a charm or a choice has decided the game',
    guard: 'the game has ended',
    target: 'lastMorning'
  }
});

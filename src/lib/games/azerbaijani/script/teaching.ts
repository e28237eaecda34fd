import type { Role } from '../../../engine/cards';
import { say } from '../../../engine/line';
import { roleOf } from '../../../engine/table';
import { NIGHT_TOLD, type Teaching } from '../../../engine/capabilities/teaching';
import type { Names } from '../rules/facts';
import { TURNS } from '../rules/night';
import { ROLE_IDS, roleCalled, sideOf, type RoleId } from '../rules/roles';
import { word } from '../words';

const cards = (ids: readonly RoleId[]): Role[] => ids.map(roleCalled);

export const teaching: Teaching<Names> = {
  lesson: ({ deck, options, way }) => [
    {
      title: 'how.sides',
      roles: cards(ROLE_IDS.filter((id) => deck[id])),
      lines: [
        ...say('say.how.secret', word('say.how.clan'), word('say.how.townWins')),
        { say: 'say.how.neutral', roles: cards(ROLE_IDS.filter((id) => sideOf(id) === 'neutral')) }
      ]
    },
    {
      title: 'how.night',
      roles: cards(TURNS.map(({ role }) => role)),
      lines: say(
        NIGHT_TOLD[way],
        word('say.how.introduction'),
        word('say.how.don'),
        word('say.how.third'),
        options.earlyCadence && word('say.how.early')
      )
    },
    {
      title: 'how.roles',
      roles: cards(['mayor', 'wolf', 'kamikaze']),
      lines: say(
        word(options.mayorSelfWard ? 'say.how.mayorSelf' : 'say.how.mayor'),
        word('say.how.lastActs')
      )
    },
    { title: 'how.day', roles: [], lines: say(word('say.how.trial'), word('say.how.conduct')) }
  ],

  firstNight(game, seat, way) {
    const role = roleOf(game, seat);
    if (way === 'passed')
      return [role === 'mayor' ? word('firstNight.round.ward') : 'firstNight.suspect'];
    if (role === 'mayor') return [word('firstNight.ward')];
    if (sideOf(role) === 'clan') return [word('firstNight.clan')];
    return [
      TURNS.some((turn) => turn.role === role) ? word('firstNight.seen') : 'firstNight.sleep'
    ];
  }
};

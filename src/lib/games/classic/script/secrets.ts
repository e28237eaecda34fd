import { cardSecret, type Secret } from '../../../engine/cards';
import { EMBLEMS } from '../../../engine/art/emblem';
import type { Secrets } from '../../../engine/ruleSet';
import { isAlive, titlesOf } from '../../../engine/table';
import { silenced } from '../rules/dawn';
import { isUnder, victimShown } from '../rules/deeds';
import type { Answer, Game, Names } from '../rules/facts';
import { known } from './holder';
import type { RoleId } from '../roles/library';
import { awake, newLovers, turnNow } from '../rules/night';
import { failedShots, picks } from './picks';
import { roleCalled, TITLES, traitsOf } from '../roles/roles';
import { word } from '../words';

function answerSecret(game: Game, { role, seat, saw }: Answer): Secret {
  const seats = [seat];
  if (!saw)
    return { says: word('secret.noAnswer'), emblem: EMBLEMS.unknown, seats, gesture: 'shrug' };
  const seeks = traitsOf(game, role).ability === 'seek';
  if (saw === 'other') {
    const says = word(seeks ? 'secret.notOfficer' : 'secret.notMafia');
    return { says, emblem: EMBLEMS.no, seats, gesture: seeks ? 'shake' : 'thumbUp' };
  }
  const read = roleCalled(game, saw);
  if (!seeks && game.options.officerSees === 'role') return cardSecret(seat, { role: read });
  return {
    says: word(seeks ? 'secret.officer' : 'secret.mafia'),
    emblem: read.emblem,
    seats,
    gesture: seeks ? 'nod' : 'thumbDown'
  };
}

/** What those who are picking must know first. */
function briefing(game: Game, caller: RoleId, acts: boolean): Secret | null {
  const { emblem } = roleCalled(game, caller);
  if (!acts)
    return awake(game, caller).length > 0
      ? { says: word('secret.spent'), emblem, seats: [], gesture: 'shake' }
      : null;
  const turn = turnNow(game);
  if (turn?.ability !== 'brew') return null;
  const victim = victimShown(game, turn);
  return victim
    ? { says: word('secret.victim'), emblem, seats: [victim], gesture: 'point' }
    : { says: word('secret.noVictim'), emblem, seats: [], gesture: 'shake' };
}

export const secrets: Secrets<Names> = {
  at({ game, step: { name, caller, awaits } }) {
    if (name === 'lovers')
      return {
        says: word('secret.lovers'),
        emblem: TITLES.lover.emblem,
        seats: newLovers(game),
        gesture: 'touch'
      };
    if (!caller || name === 'identify') return null;
    if (name === 'meet') {
      const { emblem } = roleCalled(game, caller);
      return { says: word('secret.partners'), emblem, seats: awake(game, caller) };
    }
    if (name !== 'answer') return briefing(game, caller, !!awaits);
    const answer = game.answers.findLast(
      ({ night, role }) => night === game.round && role === caller
    );
    return answer ? answerSecret(game, answer) : null;
  },
  known,
  picks,
  failedShots,
  titles: (game, seat) => [
    ...titlesOf(game, seat),
    ...(!game.tally && silenced(game).includes(seat) ? (['silenced'] as const) : []),
    // The host rules on it, so it stays in sight until the next night.
    ...(isAlive(game, seat) && isUnder(game, 'point', seat) ? (['noted'] as const) : [])
  ]
};

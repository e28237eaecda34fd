import type { Secret } from '../../../engine/cards';
import { EMBLEMS } from '../../../engine/art/emblem';
import type { Secrets } from '../../../engine/ruleSet';
import { isAlive, titlesOf } from '../../../engine/table';
import { ABILITIES, abilityOf } from '../abilities';
import { newLovers } from '../abilities/pair';
import { newRecruits } from '../abilities/recruit';
import { silenced } from '../abilities/silence';
import { inEffect } from '../rules/taken';
import { openTurn } from '../rules/takeTurn';
import type { Answer, Game, Names } from '../rules/facts';
import { known } from './holder';
import type { RoleId } from '../roles/library';
import { awake, turnNow } from '../rules/night';
import { failedShots, picks } from './picks';
import { roleCalled } from '../roles/roleCards';
import { TITLES, traitsOf } from '../roles/roles';
import { SIDES } from '../roles/traits';
import { word } from '../words';

function answerSecret(game: Game, { role, seat, saw }: Answer): Secret | null {
  const seats = [seat];
  if (!saw)
    return { says: word('secret.noAnswer'), emblem: EMBLEMS.unknown, seats, gesture: 'shrug' };
  const { ability } = traitsOf(game, role);
  const read = saw === 'other' ? null : roleCalled(game, saw);
  return (ability && ABILITIES[ability].effect.answer?.secret(seat, read, game.options)) ?? null;
}

/** What those who are picking must know first. */
function toldBeforePicking(game: Game, caller: RoleId, acts: boolean): Secret | null {
  const { emblem } = roleCalled(game, caller);
  if (!acts)
    return awake(game, caller).length > 0
      ? { says: word('secret.spent'), emblem, seats: [], gesture: 'shake' }
      : null;
  const turn = turnNow(game);
  const told = turn && abilityOf(turn).picks.toldFirst?.(game, openTurn(game, turn));
  return told ? { ...told, emblem } : null;
}

/** The recruit and the living Mafia all read the same words, and with a host they see one another. */
function recruitSecret(game: Game): Secret | null {
  const recruits = newRecruits(game);
  if (recruits.length === 0) return null;
  const { emblem } = SIDES.mafia;
  return {
    says: word('secret.mafiaNow'),
    emblem,
    seats: [...awake(game, 'mafia'), ...recruits].sort((a, b) => a - b),
    gesture: 'touch',
    also: { says: word('secret.recruited'), emblem, seats: recruits }
  };
}

export const secrets: Secrets<Names> = {
  at({ game, step: { name, caller, awaits } }) {
    if (name === 'recruits') return recruitSecret(game);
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
    if (name !== 'answer') return toldBeforePicking(game, caller, !!awaits);
    const answer = game.answers.findLast(
      ({ night, role }) => night === game.round && role === caller
    );
    return answer ? answerSecret(game, answer) : null;
  },
  known,
  picks,
  failedShots,
  titles: (game, seat) => [
    ...new Set([
      ...titlesOf(game, seat),
      ...(!game.tally && silenced(game).includes(seat) ? (['silenced'] as const) : []),
      ...(game.vestsUsed.includes(seat) ? (['vestUsed'] as const) : []),
      ...inEffect(game).flatMap(
        (turn) =>
          (turn.target === seat && isAlive(game, seat) && abilityOf(turn).effect.leftToHost) || []
      )
    ])
  ]
};

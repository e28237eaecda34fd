import { begin } from '../../../src/lib/record/position';
import { rules as classic } from '../../../src/lib/games/classic';
import { dawn } from '../../../src/lib/games/classic/rules/dawn';
import { deckOf } from '../../../src/lib/engine/deck';
import { dealFault } from '../../../src/lib/engine/legal';
import { dealtTo, isAlive, living, titled } from '../../../src/lib/engine/table';
import { multisets, subsets } from './search';

const ROLES = ['mafia', 'citizen', 'doctor', 'officer', 'cupid', 'child'];
const HOUSE_RULES = ['doctorSelfSave', 'loversDieTogether'];

/** Every legal deck of these roles, under these house rules. No Classic rule asks who sits where. */
export function classicDeals(players) {
  const houseRules = subsets(HOUSE_RULES).map((on) =>
    Object.fromEntries(HOUSE_RULES.map((option) => [option, on.includes(option)]))
  );
  return multisets(ROLES, players)
    .filter((roles) => !dealFault(classic, deckOf(roles), players))
    .flatMap((roles) =>
      houseRules.map((options) => begin({ rules: 'classic', options, roles }).snapshot)
    );
}

/** Seats count by what they are, and tonight's choices by what dawn would make of them. */
export function classicKey(game) {
  if (game.result) return 'over';
  const morning = game.tonight.length > 0 ? dawn(game) : game;
  const bound = game.options.loversDieTogether ? titled(morning, 'lover') : [];
  const cupidToCome = game.round <= 1 && game.news.length === 0 && game.roles.includes('cupid');
  const isSecretlyDead = (seat) =>
    !isAlive(game, seat) && !game.shown.some((shown) => shown.seat === seat);
  const seats = living(game).map((seat) => {
    const role = game.roles[seat - 1];
    const death = morning.deaths.find((each) => each.seat === seat);
    return [
      role === 'cupid' && !cupidToCome ? 'citizen' : role,
      death?.cause,
      bound.includes(seat)
    ].join();
  });
  return [
    cupidToCome && `wedding ${game.options.loversDieTogether}`,
    classic.awake(game, 'doctor').length > 0 && game.options.doctorSelfSave,
    // The dead count in two ways: an unseen card is still called, and a Child may still be hunted.
    ['doctor', 'officer'].map((role) => dealtTo(game, role).some(isSecretlyDead)).join('/'),
    game.roles.includes('child'),
    game.tally !== null,
    seats.sort().join(' ')
  ].join();
}

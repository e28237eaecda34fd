import { begin } from '../../../src/lib/record/position';
import { rules as classic } from '../../../src/lib/games/classic';
import { dawn } from '../../../src/lib/games/classic/rules/dawn';
import { deckOf } from '../../../src/lib/engine/deck';
import { dealFault } from '../../../src/lib/engine/legal';
import { dealtTo, isAlive, living, titled } from '../../../src/lib/engine/table';
import { multisets, subsets } from './search';

const isFirst = ({ since }) => !since;

/** Every legal deck of the first six roles, under the first two house rules. No Classic rule asks who sits where. */
export function classicDeals(players) {
  const names = Object.keys(classic.options).filter((name) => isFirst(classic.options[name]));
  const houseRules = subsets(names).map((on) =>
    Object.fromEntries(names.map((option) => [option, on.includes(option)]))
  );
  return multisets(
    classic.roles.filter(isFirst).map(({ id }) => id),
    players
  )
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

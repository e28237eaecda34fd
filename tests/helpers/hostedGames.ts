// One ordinary game of each rule set, written out so that its taps can be compared between releases.
import { savedGame } from './games';
import { night, speeches, sportGame, vote } from './sport';

const pick = (type, target) => ({ type, target });

/** A whole first vote, in which each voter names one of the suspects, and then their trial. */
function trial(voters, tally) {
  const seats = Object.keys(tally).map(Number);
  const named = voters.map((by, turn) => {
    const others = seats.filter((seat) => seat !== by);
    return { type: 'nominate', by, target: others[turn % others.length] };
  });
  return [...named, { type: 'suspects', seats }, vote(tally)];
}

const azerbaijani = [
  pick('protect', 4),
  ...trial([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], { 9: 7, 10: 5 }),
  pick('attack', 10),
  ...trial([2, 3, 4, 5, 6, 7, 8, 11, 12, 1], { 3: 5, 11: 5 }),
  pick('attack', 11),
  pick('shoot', 12),
  ...trial([3, 4, 5, 6, 7, 8, 12, 1, 2], { 3: 6, 6: 3 }),
  pick('attack', 4),
  pick('peek', 1),
  { type: 'publish', tell: true },
  pick('strike', 6),
  pick('blast', null),
  ...trial([4, 5, 7, 8, 12, 1, 2], { 1: 5, 12: 2 }),
  pick('revenge', 5)
];

const classic = [
  pick('attack', 7),
  pick('save', 3),
  pick('investigate', 8),
  { type: 'pair', seats: [9, 10] },
  vote({ 1: 3, 8: 6 }),
  pick('attack', 3),
  pick('save', 4),
  pick('investigate', 1),
  vote({ 1: 6, 4: 2 }),
  pick('attack', 11),
  pick('investigate', 2),
  vote({ 2: 5, 4: 1 })
];

const sport = [
  ...speeches(1, { 1: 4, 2: 8 }),
  vote({ 4: 4, 8: 6 }),
  ...night(1, 2, 9),
  { type: 'bestMove', seats: [8, 9, 10] },
  ...speeches(2, { 2: 9, 3: 5 }, [1, 8]),
  vote({ 9: 5, 5: 3 }),
  ...night(2, 7, 10),
  ...speeches(3, { 3: 10, 4: 6 }, [1, 2, 8, 9]),
  vote({ 10: 4, 6: 2 })
];

export const HOSTED_GAMES = [
  { record: savedGame(), moves: azerbaijani },
  { record: savedGame({ rules: 'classic' }), moves: classic },
  { record: sportGame(), moves: sport }
];

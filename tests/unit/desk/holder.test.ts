import { expect, test } from 'vitest';
import { phraseOf } from '../../../src/lib/messages/keys';
import { resume } from '../../../src/lib/record/liveGame';
import { holderView } from '../../../src/lib/views/holder';
import { savedGame } from '../../helpers/games';

const pick = (type, target) => ({ type, target });
const NO_VOTE = { type: 'suspects', seats: [] };

function cardOf(seat, fields, step = 'discussion') {
  const { live, refused } = resume(savedGame({ progress: { step }, ...fields }));
  expect(refused).toBeNull();
  const { card, rule, knows } = holderView(live, seat);
  return {
    role: card.role.id,
    rule: rule.map(phraseOf),
    knows: knows.map(({ says, seats, card }) =>
      [card?.role.id ?? phraseOf(says), ...seats].join(' ')
    )
  };
}

test('after the introduction the clan knows its Don, the Mayor the ward, and the rest nothing', () => {
  const game = { moderator: 'tablet', moves: [pick('protect', 9)] };
  expect([3, 5, 4, 9].map((seat) => cardOf(seat, game).knows)).toEqual([
    ['round.partners 1 2', 'secret.don 1'],
    ['secret.ward 9'],
    [],
    []
  ]);
});

test("an heir's card is the Don's from the night on which the clan is told", () => {
  const today = [
    ...[pick('protect', 13), { type: 'expel', target: 1, reason: 'left' }],
    ...[pick('revenge', 13), pick('succeed', 4)]
  ];
  const tomorrow = [...today, NO_VOTE, pick('attack', null)];
  expect(cardOf(4, { players: 13, moves: today })).toEqual({
    role: 'mafioso',
    rule: ['does.mafioso'],
    knows: ['round.partners 3']
  });
  expect(cardOf(4, { players: 13, moves: tomorrow })).toMatchObject({
    role: 'don',
    rule: ['does.don']
  });
  expect(cardOf(3, { players: 13, moves: tomorrow })).toMatchObject({
    role: 'mafioso',
    knows: ['round.partners 4', 'secret.don 4']
  });
});

test('only the Commissar knows the Vice, who keeps their own rule once they hold the badge', () => {
  const night = [pick('attack', null), pick('shoot', 5), pick('peek', 8)];
  const moves = [
    ...[pick('protect', 9), NO_VOTE, ...night],
    ...[{ type: 'publish', tell: false }, pick('strike', null)]
  ];
  const options = { earlyCadence: true };
  expect([4, 5, 7].map((seat) => cardOf(seat, { options, moves }).knows)).toEqual([
    ['secret.vice 5'],
    ['secret.ward 9'],
    ['maniac 8']
  ]);
  const mourned = [...moves, { type: 'expel', target: 4, reason: 'left' }];
  expect(cardOf(5, { options, moves: mourned }).rule).toEqual(['does.commissar', 'does.mayor']);
});

const NIGHT = [
  ...[pick('attack', null), pick('save', null), pick('investigate', 1)],
  { type: 'pair', seats: [4, 9] }
];

test('the lovers, Cupid, the Officer and the Mafia each read their own news, and nobody else’s', () => {
  const knows = (seat) => cardOf(seat, { rules: 'classic', moves: NIGHT }).knows;
  expect([9, 4, 5, 2, 10].map(knows)).toEqual([
    ['secret.lovers 4 9', 'secret.dieTogether'],
    ['mafia 1', 'secret.lovers 4 9', 'secret.dieTogether'],
    ['secret.paired 4 9'],
    ['round.partners 1'],
    []
  ]);
});

test('a card promises only what the house rules give', () => {
  const options = { officerSees: 'side', doctorSelfSave: false, doctorRepeat: false };
  const rule = (seat) => cardOf(seat, { rules: 'classic', options }, 'deal').rule;
  expect([4, 3].map(rule)).toEqual([
    ['does.officer.side'],
    ['does.doctor', 'does.doctor.notSelf', 'rule.noRepeat']
  ]);
});

test('at the deal a card names partners only where they will never see one another', () => {
  const knows = (passedRound) =>
    cardOf(1, { rules: 'classic', moderator: 'tablet', progress: { passedRound } }).knows;
  expect([false, true].map(knows)).toEqual([[], ['round.partners 2']]);
});

import { word } from '../words';
import { ONE_PLAYER, PICK_A_PLAYER, type Ability, type TurnInDeck } from './ability';

function hasNothingToBlock({ turn, sameNights, later, isMafia, holderCount }: TurnInDeck): boolean {
  const blockers = sameNights.filter(({ ability }) => ability === turn.ability).length;
  // A turn fails only if all its holders are blocked, and on the first night they are all alive.
  const most = turn.nights === 'first' ? blockers : Infinity;
  return !later.some((other) => !(isMafia(turn) && isMafia(other)) && holderCount(other) <= most);
}

export const block: Ability = {
  picks: ONE_PLAYER,
  effect: {
    onLaterTurn: (later, { target, holders }) =>
      target && later.holders.includes(target)
        ? { ...later, blocks: [...later.blocks, { seat: target, by: holders }] }
        : later
  },
  simplePlayer: { picks: 'enemy' },
  words: {
    ask: word('say.ask.block'),
    confirm: word('pick.block'),
    marker: word('marker.block'),
    story: word('story.block')
  },
  help: {
    rule: word('rule.block'),
    lesson: { rank: 6, says: word('say.how.block') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.block'),
    idle: { says: word('idle.block'), when: hasNothingToBlock }
  }
};

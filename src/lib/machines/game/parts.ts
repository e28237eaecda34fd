// Pieces of statechart that every game uses. Each keeps its literal type, so that the `setup()` of
// the game that it goes into checks its names.
import { SLEEP_SECONDS } from '../../engine/step';
import type { Key } from '../../messages/keys';

/** A transition on a move. A refused move changes nothing. */
export const onMove = (description: string, target?: string) =>
  ({
    description,
    target,
    guard: 'the rules allow the move',
    actions: 'apply the move to the rules'
  }) as const;

/** A transition on a move, with one of the game's own guards. That guard must also check that the move is legal. */
export const onMoveIf = <const Guard extends string>(
  guard: Guard,
  description: string,
  target?: string
) => ({
  ...onMove(description, target),
  guard
});

/** A step that ends when the moderator goes on. */
export const announcement = <const Meta>(meta: Meta, description: string, target: string) => ({
  description,
  meta,
  on: { next: { description: 'The moderator goes on', target } }
});

/** Part of a night turn, which only the caller may watch. */
export const turnOf = <const Caller extends string>(caller: Caller) =>
  ({ phase: 'night', eyes: 'caller', caller }) as const;

export const DUSK = {
  name: 'dusk',
  phase: 'night',
  eyes: 'closing',
  prompt: 'announce',
  goesOnAfter: SLEEP_SECONDS
} as const;
export const NEWS = { name: 'news', phase: 'day', prompt: 'news' } as const;
export const OUTCOME = {
  name: 'outcome',
  phase: 'day',
  prompt: 'announce',
  aside: 'unlessDeath'
} as const;
export const LAST_WORDS = {
  name: 'lastWords',
  phase: 'day',
  prompt: 'speech',
  timer: 'defence',
  inTurn: true,
  habit: 'lastWords',
  onward: 'day.spoken'
} as const;

/** For a game that opens with a night. */
export const openingDay = (onward: Key, target: string) =>
  announcement(
    {
      name: 'openingDay',
      phase: 'day',
      prompt: 'speech',
      timer: 'discussion',
      habit: 'openingDay',
      onlyByHabit: true,
      onward
    },
    'Some tables first talk, with no vote',
    target
  );

export const village = (dusk: string) =>
  ({
    id: 'village',
    ...announcement(
      { name: 'village', phase: 'day', prompt: 'village', tabletOnly: true },
      'With no host, a tap on the village starts the night',
      dusk
    )
  }) as const;

/** A host's own rulings. A change of role is announced to nobody, and leads to `afterSecret`. */
export const hostsRulings = (announced: string, afterSecret: string) =>
  ({
    expel: onMove('A player has to go, or has fouled', announced),
    overrule: [
      onMoveIf('the host changes a role', 'The table is told nothing', afterSecret),
      onMove('The host puts a player out, or brings one back', announced)
    ]
  }) as const;

/** No table sees this step. Moves that have waited for the morning are made at it, so that they count before a winner is named. */
export const beforeEnd = <const Moves>(moves: Moves) =>
  ({
    description: 'The game ends, unless a move that has waited changes that',
    meta: { name: 'beforeEnd', phase: 'day', prompt: 'announce' },
    on: {
      ...moves,
      next: { description: 'No move is waiting', actions: 'name the winners', target: '#over' }
    }
  }) as const;

/** On such a day everyone talks, and then votes or abstains. */
export const dayOfOneVote = (toVote: Key, afterSecret: string) =>
  ({
    id: 'day',
    description: 'The village talks, and votes',
    initial: 'opening',
    on: {
      vote: onMove('The hands are counted', 'aftermath'),
      ...hostsRulings('aftermath', afterSecret),
      declare: onMove('The host ends the game', 'over')
    },
    states: {
      opening: {
        description: 'Is this a revote?',
        always: [
          { description: 'Among the tied alone', guard: 'the vote was tied', target: 'voting' },
          { description: 'The talk comes first', target: 'discussion' }
        ]
      },
      discussion: {
        description: 'Everyone alive may speak',
        meta: {
          name: 'discussion',
          phase: 'day',
          awaits: 'vote',
          prompt: 'speech',
          timer: 'discussion',
          onward: toVote
        },
        on: { next: { description: 'The talk is over', target: 'voting' } }
      },
      voting: {
        description: 'Players may abstain',
        meta: { name: 'vote', phase: 'day', awaits: 'vote', prompt: 'hands' }
      }
    }
  }) as const;

/** Daybreak comes before the night is resolved, so nothing on its screen can reveal who died. */
export const daybreak = (news: string) =>
  announcement(
    { name: 'daybreak', phase: 'day', prompt: 'daybreak', tabletOnly: true },
    'With no host, the news waits until all are watching',
    news
  );

export const deal = (target: string) =>
  announcement(
    { name: 'deal', phase: 'deal', prompt: 'deal' },
    'Each player looks at their card',
    target
  );

/** A role closes its eyes. The tablet waits three seconds, so that the player can sit back. */
export const SLEEP = {
  name: 'sleep',
  phase: 'night',
  eyes: 'closed',
  prompt: 'announce',
  goesOnAfter: 3,
  aside: true
} as const;

export const sleeping = <const Caller extends string>(caller: Caller, target: string) =>
  announcement({ ...SLEEP, caller }, 'They close their eyes', target);

export const over = {
  id: 'over',
  description: 'The game is over',
  initial: 'winners',
  states: {
    winners: announcement(
      { name: 'winners', phase: 'end', prompt: 'winners' },
      'The winners are named',
      'cards'
    ),
    cards: {
      type: 'final',
      description: 'All cards are turned up',
      meta: { name: 'cards', phase: 'end', prompt: 'cards' }
    }
  }
} as const;

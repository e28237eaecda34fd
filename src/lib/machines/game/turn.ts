// The states of a night turn whose role can be dead or spent without the table knowing.
import type { Key } from '../../messages/keys';
import { announcement, onMove, turnOf } from './parts';

/** Everything about a turn's screen is the same whether or not anyone is there to act. */
export const timedScreen = <const Caller extends string, const Screen extends object>(
  caller: Caller,
  screen: Screen
) => ({ ...turnOf(caller), ...screen, timed: true }) as const;

/** `others` are the ways to wake that are tried before the usual one. */
export const waking = <const Caller extends string, const Other = never>(
  caller: Caller,
  ...others: Other[]
) => ({
  description: 'Is anyone there to act?',
  always: [
    ...others,
    {
      description: 'They wake',
      guard: { type: 'the role makes a move tonight', params: { caller } },
      target: 'choosing'
    } as const,
    { description: 'Nobody acts', target: 'pretending' } as const
  ]
});

/** A turn in which nobody is no answer takes `skipTurn` too, for a player who has left. */
export const choosing = <const Screen extends { mustChoose: boolean }, const Move extends string>(
  screen: Screen,
  awaits: Move,
  instead?: Move
) => {
  const noted = onMove('The choice is noted', 'chosen');
  return {
    description: 'They wake together, and make one choice',
    meta: { ...screen, name: 'choose', awaits },
    on: {
      [awaits]: noted,
      ...(instead && { [instead]: noted }),
      ...(screen.mustChoose && { skipTurn: onMove('They have left', 'chosen') })
    }
  } as const;
};

export const chosen = <const Caller extends string>(caller: Caller, mustChoose: boolean) =>
  announcement(
    timedScreen(caller, { name: 'answer', prompt: 'show', silent: true, mustChoose }),
    'They see any answer, and wait out the turn',
    'sleeping'
  );

export const pretending = <const Screen extends object>(screen: Screen, note: Key) =>
  announcement(
    { ...screen, name: 'pretend', note },
    'Dead or spent: called all the same, for as long',
    'sleeping'
  );

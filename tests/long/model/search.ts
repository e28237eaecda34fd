import { createActor } from 'xstate';
import { stepOf } from '../../../src/lib/machines/game';
import { gameMachine } from '../../../src/lib/machines/game/wholeChart';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { mayPickNobody } from '../../../src/lib/engine/moves';
import { living } from '../../../src/lib/engine/table';

// `transition()` builds an actor for each call, which would be most of a search's time.
const scope = createActor(gameMachine)._actorScope;
const after = (snapshot, event) => snapshot.machine.transition(snapshot, event, scope);

/** Passes over announcements, to where the game waits for a decision or has ended. */
function settled(snapshot) {
  const { name, awaits } = stepOf(snapshot);
  if (awaits || name === 'winners') return snapshot;
  const next = after(snapshot, { type: 'next' });
  if (next === snapshot) throw new Error(`Nothing leads on from ${JSON.stringify(snapshot.value)}`);
  return settled(next);
}

export const isConduct = ({ type }) => type === 'expel';

export const multisets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, index) =>
        multisets(items.slice(index), size - 1).map((rest) => [item, ...rest])
      );

export const subsets = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

/** A vote acts only through who is out, so one tally stands for all with its outcome. */
function tallies(game, [first, second, ...rest]) {
  const voters = living(game).length;
  const outright = [first, second, ...rest].filter(Boolean).map((seat) => ({ [seat]: voters }));
  const half = Math.floor(voters / 2);
  const tie = { [first]: half, [second]: half, ...(voters % 2 && rest[0] && { [rest[0]]: 1 }) };
  const threeWay = { [first]: 1, [second]: 1, [rest[0]]: 1 };
  return [...outright, {}, ...(second ? [tie] : []), ...(rest[0] ? [threeWay] : [])];
}

function answers(game, type) {
  const seats = rulesOf(game).targets(game, type);
  if (type === 'vote') return tallies(game, seats).map((tally) => ({ type, tally }));
  if (type === 'suspects') return subsets(seats).map((named) => ({ type, seats: named }));
  if (type === 'pair')
    return subsets(seats)
      .filter((pair) => pair.length === 2)
      .map((pair) => ({ type, seats: pair }));
  return [
    ...(mayPickNobody(rulesOf(game).moves[type]) ? [...seats, null] : seats).map((target) => ({
      type,
      target
    })),
    ...(type === 'attack' ? seats.map((target) => ({ type: 'catch', target })) : [])
  ];
}

/** Every event worth trying. The chart itself turns down those that are illegal. */
export function events(snapshot) {
  const { name, awaits } = stepOf(snapshot);
  const { game } = snapshot.context;
  const leavers = name === 'discussion' ? living(game) : [];
  return [
    ...answers(game, awaits),
    ...leavers.map((target) => ({ type: 'expel', target, reason: 'left' }))
  ];
}

/**
 * Walks every position that the starts lead to, and gives those from which no play ends the game.
 * Players who leave open up positions, but are no way out of one: any game ends if all go home.
 * `keyOf` must give one key only to positions with the same future.
 */
export function search(starts, keyOf, tried = events) {
  const positions = new Map();
  function visit(snapshot) {
    const key = `${JSON.stringify(snapshot.value)} ${keyOf(snapshot.context.game)}`;
    if (!positions.has(key)) positions.set(key, { snapshot, sources: [] });
    return positions.get(key);
  }

  for (const start of starts) visit(start);
  const ending = new Set();
  for (const position of positions.values()) {
    const { snapshot } = position;
    position.snapshot = null;
    const { name, awaits } = stepOf(snapshot);
    if (name === 'winners') ending.add(position);
    else if (!awaits) visit(settled(snapshot)).sources.push(position);
    else
      for (const event of tried(snapshot)) {
        const next = after(snapshot, event);
        if (next === snapshot) continue;
        const reached = visit(next);
        if (!isConduct(event)) reached.sources.push(position);
      }
  }

  for (const { sources } of ending) for (const source of sources) ending.add(source);
  const stuck = [...positions].filter(([, position]) => !ending.has(position));
  return { positions: positions.size, stuck: stuck.map(([key]) => key) };
}

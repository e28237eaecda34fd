import { describe, expect, test } from 'vitest';
import { seeds } from '../helpers/seeds';

import { stepOf } from '../../src/lib/machines/game';
import {
  advanceWhile,
  begin,
  historyOf,
  playMove,
  replay,
  skipAnnouncements,
  stepId,
  undo
} from '../../src/lib/record/position';
import { standingAt, standingOf } from '../../src/lib/record/standing';
import { RULE_SETS, rulesOf } from '../../src/lib/machines/game/ruleSets';

import { seeded } from '../../src/lib/engine/chance';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { randomSetup } from '../../scripts/simulate/random';

const tables = RULE_SETS.flatMap(({ id, minPlayers, maxPlayers }) =>
  Array.from(
    { length: maxPlayers - minPlayers + 1 },
    (_, index) => [id, minPlayers + index] as const
  )
);

/** These have far more table sizes, and each deck has a chart of its own to build. */
const WITH_CHOSEN_DECKS = ['classic', 'werewolf'];

function play(rules, players, seed) {
  const draw = seeded(seed * 100 + players);
  return [...randomGame(randomSetup(rules, players, draw), draw)];
}

test('games at every table size end, kill nobody twice, replay the same, and reach every outcome', () => {
  const reached = Object.fromEntries(
    RULE_SETS.flatMap(({ causes, news, endings }) => [
      ...Object.keys(causes).map((cause) => `death by ${cause}`),
      ...news,
      ...endings.map(({ id }) => id)
    ]).map((key) => [key, 0])
  );
  for (const [rules, players] of tables) {
    const games = WITH_CHOSEN_DECKS.includes(rules) ? seeds(3, 20) : seeds(10, 150);
    for (let seed = 0; seed < games; seed++) {
      const end = play(rules, players, seed).at(-1);
      const record = JSON.parse(JSON.stringify(asRecord(end)));
      const standing = standingAt(end);
      const where = JSON.stringify(record);
      expect(standing.result, where).not.toBeNull();
      expect(new Set(standing.deaths.map(({ seat }) => seat)).size, where).toBe(
        standing.deaths.length
      );
      expect(standingOf(record), where).toEqual({ standing });
      // A save names its step by the moves made and the step's id, so no two steps may share both.
      const steps = historyOf(end).map((at) => `${at.movesMade} ${stepId(at.snapshot)}`);
      expect(
        steps.filter((step, index) => steps.indexOf(step) < index),
        where
      ).toEqual([]);
      for (const { cause } of standing.deaths) reached[`death by ${cause}`]++;
      for (const { kind } of standing.news) reached[kind]++;
      reached[standing.result.side]++;
    }
  }
  // The rarest endings take thousands of small games. Those are played without the chart, which then replays the finds.
  for (let seed = 0; seed < 8000; seed++) {
    const draw = seeded(seed);
    const setup = randomSetup(WITH_CHOSEN_DECKS[seed % 2], 4 + draw(3), draw);
    const { begin, players } = rulesOf(setup);
    const moves = [];
    const { result } = players.playRandomly(begin(setup), draw, (move) => moves.push(move));
    if (reached[result.side] === 0)
      reached[standingOf(asRecord({ setup, moves })).standing.result.side]++;
  }
  expect(Object.keys(reached).filter((key) => reached[key] === 0)).toEqual([]);
});

describe.each(tables)('%s with %i players', (rules, players) => {
  test('undo restores the game exactly, and redo returns to where it was', () => {
    const positions = play(rules, players, 1);
    const lastStep = (position) => advanceWhile(position, () => true).snapshot;
    for (const [index, after] of positions.entries()) {
      const before = lastStep(positions[index - 1] ?? begin(after.setup));
      const undone = undo(after);
      expect(lastStep(undone).value).toEqual(before.value);
      expect(lastStep(undone).context).toEqual(before.context);
      expect(playMove(undone, after.moves.at(-1)).snapshot.context.game).toEqual(
        after.snapshot.context.game
      );
    }
  });

  test('the rules played without the chart give the same game as the chart', () => {
    for (let seed = 0; seed < seeds(2, 20); seed++) {
      const draw = seeded(seed);
      const setup = randomSetup(rules, players, draw);
      const moves = [];
      const fast = rulesOf(setup).players.playRandomly(
        begin(setup).snapshot.context.game,
        draw,
        (move) => moves.push(move)
      );
      const { position, refused } = replay(setup, moves);
      expect(refused).toBeNull();
      expect(stepOf(skipAnnouncements(position).snapshot).name).toBe('winners');
      expect(skipAnnouncements(position).snapshot.context.game).toEqual(fast);
    }
  });
});

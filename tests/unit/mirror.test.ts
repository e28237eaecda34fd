import { expect, test } from 'vitest';
import { seeded } from '../../src/lib/engine/chance';
import { isSecret } from '../../src/lib/engine/step';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { randomSetup } from '../../scripts/simulate/random';
import { mirrorUse } from '../../src/lib/views/mirror';
import { answer } from '../helpers/players';
import { gameIn, screens, sit, stepIn } from './liveGames';

test.each(RULE_SETS.map(({ id, minPlayers }) => [id, minPlayers]))(
  'a mirrored game of %s stops at every secret and every night, and at nothing else',
  (id, minPlayers) => {
    const uses = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const draw = seeded(seed);
      const choose = (live) => answer(gameIn(live), stepIn(live).awaits, draw);
      for (const live of screens(sit(randomSetup(id, minPlayers + draw(9), draw)), choose)) {
        const [step, use] = [stepIn(live), mirrorUse(stepIn(live))];
        const hides = isSecret(step) || step.phase === 'night' || step.phase === 'deal';
        expect(use === 'secret', step.name).toBe(hides);
        // Next is the only control of a step that is told.
        if (use === 'tell') expect(step.awaits, step.name).toBeUndefined();
        uses.add(use);
      }
    }
    expect(uses.size).toBe(3);
  }
);

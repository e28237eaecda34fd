import { expect, test } from 'vitest';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { choiceName, controlName } from '../../../src/routes/(app)/chart/names';
import { inLanguage } from '../script/transcript';

/** These fields are shown as a list of players, or not at all. */
const UNNAMED = ['caller', 'seats', 'twoSeats', 'tally'];

test.each(RULE_SETS)("$id: the chart page's controls name every move in Russian", async (rules) => {
  const names = await inLanguage('ru', () =>
    Object.entries(rules.moves).flatMap(([type, { fields }]) => [
      controlName(type),
      ...Object.entries(fields).flatMap(([field, holds]) => [
        ...(UNNAMED.includes(holds) ? [] : [controlName(field)]),
        ...(Array.isArray(holds) ? holds.map((id) => choiceName(rules, id)) : [])
      ])
    ])
  );
  expect(names.filter((name) => /[a-z]/i.test(name))).toEqual([]);
});

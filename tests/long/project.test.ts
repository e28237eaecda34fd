import { expect, onTestFinished, test } from 'vitest';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { copyOfProject } from '../helpers/copy';

const MISSPELT = [
  ['machines/game/classic/day.ts', "guard: 'the game has ended'", "guard: 'the game has endd'"],
  [
    'machines/game/azerbaijani/aftermath.ts',
    "'make the last Mafioso the Don'",
    "'make the last Mafioso the Dom'"
  ],
  [
    'machines/game/azerbaijani/day.ts',
    "onMoveIf('the Commissar shows their card'",
    "onMoveIf('the Comissar shows their card'"
  ],
  ['machines/game/classic/meetings.ts', "name: 'meet'", "name: 'mete'"],
  ['machines/table/tasks.ts', "'record the vote'", "'record the vole'"],
  ['games/azerbaijani/rules/roles.ts', "picture('wolf-head')", "picture('wolf-hed')"],
  ['games/classic/script/script.ts', "word('say.cupidWasHere')", "word('say.cupidWasHear')"],
  ['games/classic/abilities/attack.ts', "'caught'", "'cought'"],
  ['games/classic/abilities/pair.ts', 'count: 2', 'count: 1'],
  ['games/azerbaijani/rules/cards.ts', "word('fault.wrongDeck')", "word('fault.noMafia')"],
  ['ui/controls/Dialog.svelte', "'common.close'", "'common.clsoe'"]
];

const UNFINISHED_ABILITIES = `
export const begun: Ability = {};
export const outlined: Ability = { picks: ONE_PLAYER, effect: {}, simplePlayer: {}, words: {}, help: {} };
`;

test('a misspelt guard, action, step, emblem, cause or message fails the check, which lists what an ability lacks', () => {
  const copy = copyOfProject();
  onTestFinished(() => copy.remove());
  for (const [path, right, wrong] of MISSPELT) copy.edit(`src/lib/${path}`, right, wrong);
  copy.edit('src/lib/games/classic/abilities/point.ts', /$/, UNFINISHED_ABILITIES);
  const { status, output } = copy.check();
  expect(status).toBe(1);
  expect(output).toContain("'Ability': picks, effect, simplePlayer, words, help");
  expect(output).toContain("'Words': ask, confirm, marker, story");
  expect(output).toContain("'Help': rule, lesson, firstNight, inEditor, idle");
  expect(MISSPELT.filter(([path]) => !output.includes(`ERROR "src/lib/${path}"`))).toEqual([]);
});

const [first, ...others] = RULE_SETS.map(({ id }) => id);

// The linter lets no game import another, so it is enough that each game is missing from one copy.
test.each([[[first]], [others]])(
  'without the two folders and the line of %s, the project checks, builds and plays the rest',
  (ids) => {
    const copy = copyOfProject();
    onTestFinished(() => copy.remove());
    for (const id of ids) {
      copy.remove(`src/lib/games/${id}`);
      copy.remove(`src/lib/machines/game/${id}`);
      copy.edit('src/lib/machines/game/games.ts', new RegExp(`export \\{ ${id} \\}.*\\n`), '');
    }
    expect(copy.check()).toMatchObject({ status: 0 });
    copy.build();
    copy.build('--config', 'vite.cli.config.ts');
    expect(copy.run('--import', 'tsx', 'scripts/simulate/main.ts', '--games', '20')).toContain(
      'Failures: 0'
    );
  }
);

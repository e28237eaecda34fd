import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function isRefused(folder, name, from) {
  const filePath = `src/routes/(app)/play/[[phase]]/${folder}/trial.ts`;
  const code = `import { ${name} } from '$lib/${from}';\nexport default ${name};\n`;
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId === '@typescript-eslint/no-restricted-imports');
}

test.each([
  ['scenes', 'getBoard', 'play/board.svelte', false],
  ['scenes', 'Secrets', 'play/secrets.svelte', true],
  ['frame', 'gameOnTable', 'play/session', true],
  ['host', 'Secrets', 'play/secrets.svelte', false],
  ['private', 'getFollowedTable', 'play/following.svelte', true]
])('a screen in %s/ that imports %s from %s is refused: %s', async (folder, name, from, refused) =>
  expect(await isRefused(folder, name, from)).toBe(refused)
);

import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The rooms of docs/architecture.md, each with the rooms that it may import. */
const ROOMS = {
  rules: [],
  machines: ['rules'],
  record: ['rules', 'machines'],
  views: ['rules', 'machines', 'record', 'messages'],
  simulation: ['rules', 'machines', 'record'],
  chart: ['rules', 'machines', 'record', 'simulation'],
  messages: [],
  platform: [],
  live: ['rules', 'machines', 'record', 'views', 'simulation', 'messages', 'platform']
};
const PURE = ['rules', 'machines', 'record', 'views', 'simulation', 'chart'];
const IMPURE_GLOBALS = [
  'window',
  'document',
  'navigator',
  'localStorage',
  'indexedDB',
  'fetch',
  'crypto',
  'performance',
  'setTimeout',
  'setInterval'
];

function room([name, allowed]) {
  const closed = [...Object.keys(ROOMS), 'ui', 'routes'].filter(
    (other) => other !== name && !allowed.includes(other)
  );
  const patterns = [
    {
      regex: `^(\\$lib|\\.\\.(/\\.\\.)*)/(${closed.join('|')})(/|$)`,
      message: `${name} may import only: ${allowed.join(', ') || 'itself'}.`
    }
  ];
  if (PURE.includes(name))
    patterns.push({ regex: '^(svelte|\\$app|node:)', message: `${name} is pure.` });
  if (name === 'rules')
    patterns.push({ regex: '^xstate', message: 'The rules do not know of the chart.' });
  return {
    files: [`src/lib/${name}/**`],
    ignores: ['**/*.json'],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      ...(PURE.includes(name) && {
        'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random' },
          { object: 'Date', property: 'now' }
        ]
      })
    }
  };
}

export default defineConfig(
  globalIgnores(['build', 'dist', '.svelte-kit', 'test-results', '.cache']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } }
  },
  Object.entries(ROOMS).map(room),
  {
    files: ['src/routes/**/*.{ts,svelte}', 'src/lib/ui/**/*.{ts,svelte}'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/(rules|machines)/(azerbaijani|classic)',
              message: 'Screens read views, not a rule set.'
            }
          ]
        }
      ]
    }
  }
);

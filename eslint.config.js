import { readdirSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const LIB = fileURLToPath(new URL('src/lib', import.meta.url));
const GAMES = readdirSync(resolve(LIB, 'games'));

/**
 * The pure rooms of docs/code/architecture.md, from the bottom up. Each may import those before it, and
 * has no DOM, no clock and no chance of its own.
 */
const PURE = [
  'messages/keys',
  'engine',
  'games',
  'machines/game',
  'record',
  'flow',
  'views',
  'machines/shared',
  'machines/saver',
  'machines/moderator',
  'machines/table',
  'machines/session',
  'simulation',
  'chart',
  'club/people',
  'transfer/files',
  'tournament'
];
const APP = [...PURE, 'messages', 'platform', 'storage'];

/** Every room, with what it may import. The subjects of the app know one another only by the files that are named here. */
const ROOMS = {
  ...Object.fromEntries(PURE.map((room, floor) => [room, PURE.slice(0, floor)])),
  'messages/keys': ['messages'],
  messages: ['messages/keys'],
  'messages/text': [...PURE, 'messages', 'voice/sentence'],
  platform: [],
  storage: ['record', 'messages', 'platform', 'tournament', 'transfer/files/importCheck'],
  voice: APP,
  play: [...APP, 'phones/keys', 'phones/addresses', 'voice/voice.svelte', 'voice/nightSound'],
  club: [...APP, 'play/session'],
  setup: [
    ...APP,
    'play/session',
    'play/resumeRequest',
    'club/roster',
    'club/spelling',
    'club/newcomers',
    'club/deletion'
  ],
  transfer: [
    ...APP,
    'play/session',
    'play/gate',
    'club/club.svelte',
    'club/roster',
    'setup/draft.svelte',
    'setup/favourites',
    'setup/keptRoles.svelte',
    'setup/ownRoles',
    'setup/seating',
    'voice/choice.svelte'
  ],
  ui: [
    ...APP,
    'messages/text',
    'play/session',
    'club/club.svelte',
    'voice/choice.svelte',
    'voice/sentence',
    'voice/soundTest.svelte',
    'voice/clips.svelte'
  ]
};

const PLAY = 'src/routes/*/play/*';
/** These hold the whole game, with every card, or the keys that open every phone's card. */
const WHOLE_GAME = [
  { name: '$lib/play/following.svelte' },
  { name: '$lib/play/session', allowImportNames: ['putAway'] },
  { name: '$lib/storage/games' },
  { name: '$lib/storage/phones' },
  { name: '$lib/play/phoneKeys' },
  { name: '$lib/play/phoneCodes' }
].map((path) => ({
  ...path,
  message: 'A screen of a game reads the board, and not the whole game.'
}));
const SECRETS = {
  name: '$lib/play/secrets.svelte',
  message: 'Only the screens in host/ and private/ may show a secret.'
};
const forbidding = (files, paths) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { paths }] }
});

const WITHOUT_XSTATE = ['engine', 'games'];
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

/** The room of a path under src/lib: the one with the longest name that it begins with. */
const roomOf = (path) =>
  Object.keys(ROOMS)
    .filter((room) => `${path.replace(/\.ts$/, '')}/`.startsWith(`${room}/`))
    .sort((a, b) => b.length - a.length)[0] ?? path;

/** The game whose folder a path is in, under games/ or machines/game/. */
const gameOf = (path) =>
  GAMES.find((game) => new RegExp(`^(games|machines/game)/${game}(/|$)`).test(path));

/** Why one file may not import another, both given from src/lib. Routes are outside it. */
function objection(from, to) {
  if (gameOf(to) && gameOf(to) !== gameOf(from) && from !== 'machines/game/games.ts')
    return 'Only the list of games may import a game. Ask its RuleSet.';
  const [room, other] = [roomOf(from), roomOf(to)];
  const allowed = ROOMS[room];
  if (!allowed || room === other || allowed.includes(other) || allowed.includes(to)) return null;
  return `${room} may import only: ${allowed.join(', ') || 'itself'}.`;
}

/** ESLint's own rule matches the text of an import, which can't tell where `../` leads. */
const arrows = {
  create(context) {
    const inLib = (path) => relative(LIB, path).replaceAll(sep, '/');
    function check({ source }) {
      const path = String(source?.value).replace(/^\$lib/, LIB);
      if (!path.startsWith('.') && !path.startsWith(LIB)) return;
      const message = objection(
        inLib(context.filename),
        inLib(resolve(context.filename, '..', path))
      );
      if (message) context.report({ node: source, message });
    }
    return { ImportDeclaration: check, ImportExpression: check, ExportNamedDeclaration: check };
  }
};

function pure(room) {
  const patterns = [{ regex: '^(svelte|\\$app|node:)', message: `${room} is pure.` }];
  if (WITHOUT_XSTATE.includes(room))
    patterns.push({ regex: '^xstate', message: 'The rules do not know of the chart.' });
  return {
    files: [`src/lib/${room}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' }
      ]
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
  {
    files: ['src/**/*.{ts,svelte}'],
    plugins: { rooms: { rules: { arrows } } },
    rules: { 'rooms/arrows': 'error' }
  },
  PURE.map(pure),
  forbidding([`${PLAY}/*/**`], [...WHOLE_GAME, SECRETS]),
  forbidding([`${PLAY}/{host,private}/**`], WHOLE_GAME)
);

import { readdirSync, readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { expect, test } from 'vitest';

test.each([
  ['svelte', 'Permission is hereby granted'],
  ['@sveltejs/kit', 'Permission is hereby granted'],
  ['xstate', 'Permission is hereby granted'],
  ['idb', 'Jake Archibald'],
  ['workbox-window', 'Google'],
  ['workbox-strategies', 'Google'],
  ['@lucide/svelte', 'ISC License'],
  ['@fontsource/noto-sans', 'SIL OPEN FONT LICENSE'],
  ['@fontsource/cormorant-garamond', 'SIL OPEN FONT LICENSE'],
  ['game-icons.net', 'https://creativecommons.org/licenses/by/3.0/']
])('the built site has the notice of %s', (name, words) => {
  const notices = JSON.parse(readFileSync('build/notices.json', 'utf8'));
  expect(notices.find((notice) => notice.name === name)?.text).toContain(words);
});

test('every built font still says where its licence is', async () => {
  const fonts = readdirSync('build', { recursive: true }).filter((file) => file.endsWith('.woff2'));
  expect(fonts.length).toBeGreaterThan(3);
  for (const font of fonts) {
    const options = { targetFormat: 'sfnt', preserveNameIds: [14] };
    const unpacked = await subsetFont(readFileSync(`build/${font}`), ' ', options);
    // A font's names take two bytes a letter.
    const names = unpacked.toString('latin1').replaceAll('\0', '');
    expect(/scripts\.sil\.org\/OFL|openfontlicense\.org/.test(names), font).toBe(true);
  }
});

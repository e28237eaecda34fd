// Makes a clip of every spoken line in every language, and deletes those that are stale.
// The build packs them: see scripts/vite/voicePacks.ts.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { clipFile, clipTexts, scriptOf } from '../src/lib/messages/clips';
import { LANGUAGES } from '../src/lib/messages/languages';
import { onPath } from './chromium';
import { readCatalogue } from './vite/messages';

if (!onPath('espeak-ng') || !onPath('lame')) {
  console.error('This needs espeak-ng and lame. On Debian: apt-get install espeak-ng lame');
  process.exit(1);
}

for (const language of Object.keys(LANGUAGES)) {
  const folder = `clips/${language}`;
  const texts = clipTexts(scriptOf(readCatalogue(language)));
  const wanted = new Map([...texts].map(([key, text]) => [clipFile(key, text), text]));
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(folder)) if (!wanted.has(file)) rmSync(`${folder}/${file}`);

  for (const [file, text] of wanted) {
    if (existsSync(`${folder}/${file}`)) continue;
    // The voice is slow and low, so that it carries across a room.
    const speech = execFileSync('espeak-ng', [
      '-v',
      language,
      '-s',
      '145',
      '-p',
      '38',
      '--stdout',
      text
    ]);
    execFileSync(
      'lame',
      ['--quiet', '-m', 'm', '-b', '24', '--resample', '16', '-t', '-', `${folder}/${file}`],
      { input: speech }
    );
  }
  console.log(`${language}: ${wanted.size} clips`);
}

import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { version } from '../../package.json';
import words from '../lib/messages/cli.json';
import { format } from '../lib/messages/format';
import { replayFiles, replayShare } from './replay';
import { scoreTournament } from './score';
import { serve } from './serve';

// The built site is two folders up from both dist/cli/main.js and src/cli/main.ts.
const SITE = fileURLToPath(new URL('../../build', import.meta.url));

const OPTIONS = {
  port: { type: 'string', short: 'p', default: '4173' },
  host: { type: 'string', default: '127.0.0.1' },
  inspect: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' }
} as const;

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, ...files] = positionals;
  if (values.help) return console.log(words.help.join('\n'));
  if (values.version) return console.log(version);

  if (command === 'replay') {
    if (files.length === 0) throw new Error(words.noFiles);
    process.exitCode = await replayFiles(files);
    return;
  }
  if (command === 'score') {
    if (files.length !== 1 || !files[0]) throw new Error(words.oneFile);
    process.exitCode = scoreTournament(files[0]);
    return;
  }
  if (command !== undefined) throw new Error(format(words.unknownCommand, { command }, 'en'));
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(format(words.badPort, { port: values.port }, 'en'));
  }
  serve(
    SITE,
    values.host || OPTIONS.host.default,
    Number(values.port),
    values.inspect ? '?inspect' : ''
  );
}

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on('error', () => process.exit());

try {
  if (parentPort) parentPort.postMessage(replayShare(workerData));
  else await run();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${words.seeHelp}`);
  process.exitCode = 2;
}

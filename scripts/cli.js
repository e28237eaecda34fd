// Runs the `mafia-moderator` command from a clone, building what it needs first.
import { buildCli, buildSite, install } from './ready.js';

install();
buildCli();
if (!['replay', 'score'].includes(process.argv[2] ?? '')) buildSite();

// npm runs scripts in the project's root, but paths are relative to where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/main.js');

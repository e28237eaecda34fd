import { readOptions, USAGE } from './options';
import { simulate } from './run';

// npm runs scripts in the project's root, but paths are relative to where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else process.exitCode = simulate(options);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
  process.exitCode = 2;
}

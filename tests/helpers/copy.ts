import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync
} from 'node:fs';
import { join, resolve } from 'node:path';

const SOURCES =
  'src static clips scripts package.json tsconfig.json svelte.config.js vite.config.ts vite.cli.config.ts';

/** A copy of the project, to change and then build or check. */
export function copyOfProject() {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync('.cache/copy-');
  for (const path of SOURCES.split(' ')) cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');

  function run(...args) {
    // A test runner's own settings must not reach the build.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^(VITEST|NODE_ENV$|MODE$|DEV$|PROD$|SSR$|TEST$)/.test(name)
      )
    );
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: folder,
      env,
      encoding: 'utf8'
    });
    return { status, output: stdout + stderr };
  }
  const succeed = (...args) => {
    const { status, output } = run(...args);
    if (status !== 0) throw new Error(output);
    return output;
  };
  const sync = () => succeed('node_modules/@sveltejs/kit/svelte-kit.js', 'sync');

  return {
    folder,
    run: succeed,
    edit(path, from, to) {
      const source = readFileSync(join(folder, path), 'utf8');
      if (source.replace(from, to) === source) throw new Error(`${path} has no ${from}`);
      writeFileSync(join(folder, path), source.replace(from, to));
    },
    remove: (path = '') => rmSync(join(folder, path), { recursive: true, force: true }),
    build: (...args) => (sync(), succeed('node_modules/vite/bin/vite.js', 'build', ...args)),
    /** What `npm run check` runs. */
    check: () => (
      sync(),
      run('node_modules/svelte-check/bin/svelte-check', '--fail-on-warnings', '--output', 'machine')
    )
  };
}

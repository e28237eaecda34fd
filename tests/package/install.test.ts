import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';

const scratch = mkdtempSync(join(tmpdir(), 'mafia-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// What `npm run` tells its script about this project must not reach another project's npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|VITEST|NODE_ENV)/.test(name)
  )
);
const sh = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'the tarball'() {
    const [{ filename }] = JSON.parse(
      sh('.', 'npm', 'pack', '--json', '--pack-destination', scratch)
    );
    return join(scratch, filename);
  },
  /** A repository of the files as they are now, committed or not. */
  'a git URL'() {
    const repository = join(scratch, 'repository');
    const files = sh('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
    const git = (...args) =>
      sh(
        repository,
        'git',
        '-c',
        'user.name=Test',
        '-c',
        'user.email=test@example.invalid',
        ...args
      );
    git('init');
    git('add', '.');
    git('commit', '--no-gpg-sign', '-m', 'All');
    return `git+${pathToFileURL(repository)}`;
  }
};

describe.each(Object.entries(SOURCES))('installed from %s', (name, source) => {
  const cwd = join(scratch, name);
  const command = join(cwd, 'node_modules/.bin/mafia-moderator');
  const run = (...args) => spawnSync(command, args, { cwd, env, encoding: 'utf8' });

  /** Starts a server on a free port, and gives its address. */
  function serve(...args) {
    const server = spawn(command, ['--port', '0', ...args], { cwd, env });
    onTestFinished(() => void server.kill());
    return new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => resolve(new URL(/http:\S+/.exec(text)[0])));
      server.on('exit', (status) => reject(new Error(`The server ended with ${status}`)));
    });
  }

  beforeAll(() => {
    mkdirSync(cwd);
    sh(cwd, 'npm', 'install', '--prefix', '.', '--no-audit', '--no-fund', source());
  });

  test('it brings no dependencies', () => {
    const installed = readdirSync(join(cwd, 'node_modules'));
    expect(installed.filter((each) => !each.startsWith('.'))).toEqual(['mafia-moderator']);
  });

  test('it gives its version and its help', () => {
    expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(run('--help').stdout).toMatch(/--port[^]*--host[^]*replay/);
  });

  test('it serves the whole app, on loopback', async () => {
    const url = await serve();
    expect(url.hostname).toBe('127.0.0.1');
    const home = await (await fetch(url)).text();
    expect(home).toContain('Mafia Moderator');
    const files = [...home.matchAll(/"(\.\/_app\/[^"]+)"/g)].map(([, file]) => file);
    expect(files.length).toBeGreaterThan(2);
    const [pack] = readdirSync('build/voice');
    for (const path of [...files, 'service-worker.js', 'play/night/', `voice/${pack}`])
      expect([path, (await fetch(new URL(path, url))).status]).toEqual([path, 200]);
    expect((await fetch(new URL('settings?a=1', url))).url).toBe(`${url}settings/?a=1`);
  });

  test('it serves nothing else, and outlives a bad address', async () => {
    const url = await serve();
    for (const path of [
      'package.json',
      '..%2fpackage.json',
      '%2e%2e%2fdist/cli/main.js',
      '%',
      '%00'
    ])
      expect([path, (await fetch(url + path)).status]).toEqual([path, 404]);
    expect((await fetch(url)).status).toBe(200);
  });

  test('it takes a host, and says when the port is taken', async () => {
    const { port, hostname } = await serve('--host', 'localhost');
    expect(hostname).toBe('localhost');
    expect(run('--host', 'localhost', '--port', port)).toMatchObject({
      status: 1,
      stderr: `Port ${port} is already in use on localhost. Choose another with --port.\n`
    });
  });

  test.each([
    [['--port', '99999'], /from 0 to 65535/],
    [['--prot', '1'], /--prot/],
    [['play'], /no command “play”/],
    [['replay'], /at least one file/]
  ])('it refuses %j in words', (args, message) => {
    const { status, stderr } = run(...args);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  test('it replays a file, and goes on past one that is missing', () => {
    cpSync(resolve('tests/frozen/format-1/finished.json'), join(cwd, 'game.json'));
    expect(run('replay', 'game.json').status).toBe(0);
    const { status, stdout } = run('replay', 'gone.json', 'game.json');
    expect(status).toBe(1);
    expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
      { error: { move: null, message: expect.stringContaining('gone.json') } },
      { awaiting: null, result: { side: 'town' } }
    ]);
  });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from 'vitest';
import { aptInstall, onPath } from '../../scripts/chromium';

const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth'];
const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK on a virtual screen, installing it if need be, and speaks plain WebDriver to it. */
export async function startWebKit() {
  if (!PROGRAMS.every((program) => onPath(program)) && !aptInstall(...PACKAGES))
    throw new Error(`This check needs the Debian packages ${PACKAGES.join(', ')}.`);

  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  // In a group of its own, so that the screen and the browser end with it.
  const driver = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore'
  });
  const end = () => process.kill(-driver.pid);

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body)
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect.poll(() => call('GET', '/status')).toMatchObject({ ready: true });
    const { sessionId } = await call('POST', '/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    const post = (path, body = {}) => call('POST', session + path, body);
    return {
      post,
      run: (code, ...args) =>
        post('/execute/sync', { script: `return (${code})(...arguments)`, args }),
      stop: () => call('DELETE', session).finally(end)
    };
  } catch (error) {
    end();
    throw error;
  }
}

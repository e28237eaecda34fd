import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { inspectorUrl } from '../../../src/lib/play/inspectorUrl';

test.each(['http://localhost:3000/inspect', 'http://127.0.0.1:8080/', 'https://[::1]'])(
  '?inspect may name %s, which is on this machine',
  (url) => expect(inspectorUrl(url)).toBe(url)
);

test.each([
  null,
  '',
  '1',
  'https://example.org/',
  'http://localhost.example.org/',
  'http://localhost:80@example.org/',
  'http://localhost:99999/',
  'javascript:1'
])("?inspect=%s means Stately's inspector", (asked) =>
  expect(inspectorUrl(asked)).toBe('https://stately.ai/inspect')
);

test('--inspect prints an address that asks for the inspector', async () => {
  const server = spawn(process.execPath, ['dist/cli/main.js', '--inspect', '--port', '0']);
  const [line] = await once(server.stdout, 'data');
  server.kill();
  expect(String(line)).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\?inspect /);
});

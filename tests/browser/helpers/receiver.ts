import { createServer } from 'node:http';
import { build } from 'vite';

const ENTRY = 'receiver';
const SCRIPT = `
  import { createBrowserReceiver } from '@statelyai/inspect';
  window.received = [];
  createBrowserReceiver().subscribe((event) => window.received.push(event));
`;

/** A page on loopback that stands in for Stately's, with the library's own receiver. */
export async function serveReceiver() {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: ENTRY,
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? SCRIPT : null)
      }
    ],
    build: { write: false, rolldownOptions: { input: ENTRY } }
  });
  const server = createServer((request, response) => {
    const isScript = request.url === '/receiver.js';
    response.writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' });
    response.end(isScript ? output[0].code : '<script type="module" src="/receiver.js"></script>');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    }
  };
}

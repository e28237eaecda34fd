import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** A plain static host on loopback. `stop` takes the network away for real, from the service worker too. */
export async function serveSite({ folder = 'build', base = '' } = {}) {
  let files = sirv(folder, { dev: true });
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (!request.url.startsWith(`${base}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length);
    files(request, response, () =>
      response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync('build/404.html'))
    );
  });
  const listen = (port) =>
    new Promise((resolve) => server.listen(port, '127.0.0.1', () => resolve(null)));
  await listen(0);
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}${base}/`,
    requests,
    /** Puts another build at the same address. */
    release: (next) => (files = sirv(next, { dev: true })),
    restart: () => listen(port),
    stop() {
      server.close();
      server.closeAllConnections();
    }
  };
}

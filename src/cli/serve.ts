import { createServer } from 'node:http';
import sirv from 'sirv';
import words from '../lib/messages/cli.json';
import { format } from '../lib/messages/format';

const isLoopback = (host: string): boolean =>
  host === 'localhost' || host === '::1' || host.startsWith('127.');

/** Serves the built site until the process is ended. `search` is added to the printed address. */
export function serve(site: string, host: string, port: number, search = ''): void {
  // `dev` looks files up on each request, so a rebuild is served without a restart.
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The pages use relative links, which need the final slash.
    const [path = '/', query] = (request.url ?? '/').split('?');
    if (!/^(\/[a-z]+)+$/.test(path)) return files(request, response);
    response.writeHead(308, { location: `${path}/${query ? `?${query}` : ''}` }).end();
  });

  server.on('error', (error: NodeJS.ErrnoException) => {
    const message = error.code === 'EADDRINUSE' ? words.portTaken : words.cannotListen;
    console.error(format(message, { host, port, reason: error.message }, 'en'));
    process.exitCode = 1;
  });
  server.listen(port, host, () => {
    const address = server.address();
    const url = `http://${host.includes(':') ? `[${host}]` : host}:${typeof address === 'object' ? address?.port : port}/${search}`;
    console.log(format(words.serving, { url }, 'en'));
    if (!isLoopback(host)) console.log(words.plainHttp);
  });
}

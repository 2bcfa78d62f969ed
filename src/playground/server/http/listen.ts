import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';

const LARGEST_FRAME = 4096;

export interface Site {
  origin: string;
  app: Hono<{ Bindings: HttpBindings }>;
  /** Who takes a WebSocket, by its path. */
  sockets: Map<string, (socket: WebSocket, query: URLSearchParams) => void>;
  close(): Promise<void>;
}

/** Another site reaches loopback through a name of its own (Host), or from its page (Origin). */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  const isLoopback = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(host);
  return isLoopback && (origin === undefined || origin === `http://${host}`);
}

export async function listen(port: number): Promise<Site> {
  const app: Site['app'] = new Hono();
  const sockets: Site['sockets'] = new Map();
  // The bot may share this process, so its globals stay as they are.
  const serve = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    if (isLocal(request)) void serve(request, response);
    else response.writeHead(403).end('This server answers only its own page.');
  });
  const upgrades = new WebSocketServer({ noServer: true, maxPayload: LARGEST_FRAME });
  server.on('upgrade', (request, socket, head) => {
    const [path, query] = (request.url ?? '').split(/\/?\?/);
    const accept = sockets.get(path);
    socket.on('error', () => socket.destroy());
    if (!accept || !isLocal(request)) socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    else
      upgrades.handleUpgrade(request, socket, head, (client) =>
        accept(
          client.on('error', () => client.terminate()),
          new URLSearchParams(query),
        ),
      );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const address = server.address();
  return {
    origin: `http://127.0.0.1:${typeof address === 'object' ? address?.port : port}`,
    app,
    sockets,
    async close() {
      for (const client of upgrades.clients) client.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

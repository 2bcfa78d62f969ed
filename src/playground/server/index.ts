import { Gateway } from './gateway.js';
import { listen, type Site } from './http/listen.js';
import type { RateLimits } from './http/rate-limits.js';
import { Rest } from './http/rest.js';
import { World, type WorldOptions } from './model/world.js';

export interface ServerOptions extends WorldOptions {
  /** Any free port unless set. */
  port?: number;
  /** Too generous to matter unless set. */
  rates?: Partial<RateLimits>;
}

export interface Server {
  site: Site;
  world: World;
  gateway: Gateway;
  rest: Rest;
}

/** Discord's REST API, gateway and CDN on 127.0.0.1, with nobody in it yet. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const site = await listen(options.port ?? 0);
  const world = new World(site.origin, options);
  const gateway = new Gateway(world);
  const rest = new Rest(world, gateway, options.rates);
  site.app.route('/api/v10', rest.app).route('/', world.cdn.app);
  site.sockets.set('/gateway', (socket) => gateway.accept(socket));
  return { site, world, gateway, rest };
}

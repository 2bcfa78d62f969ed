import { EventEmitter, once } from 'node:events';
import { Refusal } from '../text/refusal.js';
import { type LocalDiscord, startLocalDiscord } from './client/index.js';
import { actions } from './client/tab/actions.js';
import { assets } from './client/tab/assets.js';
import { feed } from './client/tab/feed.js';
import { arrangeSeats } from './client/tab/seats.js';
import { DISCORD_RATES } from './server/http/rate-limits.js';
import type { ServerOptions } from './server/index.js';

export interface Playground extends LocalDiscord {
  /** The chat page. */
  url: string;
  /** Resolves when somebody next presses the page's button to restart the bot. */
  restartAsked: () => Promise<unknown>;
}

/** A local Discord at Discord's pace, with a chat page on it. A bot logs in at `apiUrl`. */
export async function startPlayground(options: ServerOptions): Promise<Playground> {
  const discord = await startLocalDiscord({ rates: DISCORD_RATES, ...options }).catch(
    (error: NodeJS.ErrnoException) => {
      throw explain(error, options.port);
    },
  );
  const { site, gateway, world } = discord;
  const seats = arrangeSeats(discord);
  const restarts = new EventEmitter();
  site.app.route('/', assets).route('/', actions(discord, seats));
  site.app.post('/restart', async ({ body }) => {
    const logins = gateway.identifies;
    restarts.emit('asked');
    while (gateway.identifies === logins) await once(world.changes, 'session');
    return body(null, 204);
  });
  site.sockets.set('/feed', (socket, query) => {
    const seat = seats.find(({ user }) => user.author.name === query.get('as')) ?? seats[0];
    feed(discord, seats, seat, socket);
  });
  return { ...discord, url: site.origin, restartAsked: () => once(restarts, 'asked') };
}

function explain(error: NodeJS.ErrnoException, port?: number): Error {
  if (error.code === 'EADDRINUSE')
    return new Refusal({
      en: `Port ${port} is in use. Stop what is using it, or set PORT to another number.`,
      ko: `${port}번 포트가 사용 중입니다. 그 프로그램을 끄거나 PORT를 다른 번호로 설정해 주세요.`,
    });
  if (error.code === 'EACCES')
    return new Refusal({
      en: `Port ${port} is not open to this user. Set PORT to another number, such as 3000.`,
      ko: `${port}번 포트를 열 권한이 없습니다. PORT를 3000 같은 다른 번호로 설정해 주세요.`,
    });
  return error;
}

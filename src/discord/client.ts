import { Client, GatewayIntentBits, Options, REST, type RESTOptions } from 'discord.js';
import type { Settings } from '../settings.js';

/** Every request follows `DISCORD_API_URL`, because every client is made here. */
function restOptions(settings: Settings): Partial<RESTOptions> {
  // Each interaction token gets a rate-limit handler, which by default is kept for an hour.
  return { api: settings.DISCORD_API_URL, handlerSweepInterval: 10_000 };
}

export function createClient(settings: Settings): Client {
  const onlySelf = {
    maxSize: 1,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    rest: restOptions(settings),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildMemberManager: onlySelf,
      UserManager: onlySelf,
    }),
  });
}

export function createRest(
  settings: Settings,
  token: string,
  options?: Partial<RESTOptions>,
): REST {
  return new REST({ ...restOptions(settings), ...options }).setToken(token);
}

/**
 * A usual client sleeps through rate limits and resends after faults, which would let a message go
 * out after a stop or a lost lease. With these options it sends a request now, once, or throws.
 */
export const IMPATIENT = { retries: 0, rejectOnRateLimit: () => true };

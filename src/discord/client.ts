import {
  Client,
  type ClientOptions,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  HTTPError,
  Options,
  REST,
  type RESTJSONErrorCodes,
  type RESTOptions,
} from 'discord.js';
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

/** Resolves once every shard has its servers. */
export async function logIn(
  client: Client,
  token: string,
  shards: Pick<ClientOptions, 'shards' | 'shardCount'>,
): Promise<Client<true>> {
  Object.assign(client.options, shards);
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  await client.login(token);
  // From here on it sends replies, which reply.ts resends itself.
  client.rest.options.retries = 0;
  keepToken(client.rest);
  return ready;
}

export function createRest(settings: Settings, token: string): REST {
  return new REST(restOptions(settings)).setToken(token);
}

/**
 * A usual client sleeps through rate limits and resends after faults, which would let a message go
 * out after a stop or a lost lease. This one sends a request now, once, or throws.
 */
export function createImpatientRest(
  settings: Settings,
  token: string,
  onUnauthorized: () => void,
): REST {
  const options = { ...restOptions(settings), retries: 0, rejectOnRateLimit: () => true };
  return keepToken(new REST(options).setToken(token), onUnauthorized);
}

/** The library would forget the token at the first 401, even a proxy's. */
function keepToken(rest: REST, onUnauthorized?: () => void): REST {
  rest.setToken = () => {
    onUnauthorized?.();
    return rest;
  };
  return rest;
}

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): error is DiscordAPIError {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** A 5xx, or a connection that was refused or broke. The request may have landed all the same. */
export function isBrokenOff(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return error instanceof HTTPError || /^(ECONN|EPIPE|UND_ERR)/.test(code);
}

/** Discord refused, failed or did not answer in time: no fault of the bot's or the user's. */
export function isDiscordsFault(error: unknown): boolean {
  const isTimeout = error instanceof Error && error.name === 'AbortError';
  return error instanceof DiscordAPIError || isBrokenOff(error) || isTimeout;
}

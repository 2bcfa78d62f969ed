import { Events } from 'discord.js';
import type { Context } from './commands/command.js';
import { chooseShards, fetchApplication } from './discord/application.js';
import { createClient, createImpatientRest, createRest, logIn } from './discord/client.js';
import { explainRejection, isConnected, watchGateway } from './events/gateway.js';
import { serveInteractions } from './events/interactions.js';
import { watchMatches } from './events/matches.js';
import { registerCommands } from './events/registration.js';
import { runReplays } from './events/replays.js';
import { startUpkeep } from './events/upkeep.js';
import type { Settings } from './settings.js';
import type { Refusal } from './text/refusal.js';

export type Parts = Omit<Context, 'replays'>;

export interface Bot {
  /** Logs in, and registers the commands if they changed. */
  start(): Promise<void>;
  isConnected(): boolean;
  /** Resolves if Discord closes the gateway for good, or rejects the token or another setting. */
  lost: Promise<Refusal>;
  /** Finishes what is in flight, and logs out. */
  stop(): Promise<void>;
}

export function createBot(settings: Settings, token: string, parts: Parts): Bot {
  const { store, clock, log } = parts;
  const client = createClient(settings);
  const closing = new AbortController();
  let onFatal: (refusal: Refusal) => void = () => {};
  const lost = new Promise<Refusal>((resolve) => (onFatal = resolve));
  watchGateway(client, log, onFatal);
  const replays = runReplays(client, () => createImpatientRest(settings, token, checkToken), parts);
  const upkeep = startUpkeep(client, store.retention, clock, log);
  const matches = watchMatches(client, parts);
  const interactions = serveInteractions(client, { ...parts, replays });

  function onRejected(error: unknown): void {
    const refusal = explainRejection(error);
    if (refusal) onFatal(refusal);
  }

  /** One 401 may be a proxy's. A second, on a request of its own, means that the token is dead. */
  function checkToken(): void {
    fetchApplication(createRest(settings, token)).catch(onRejected);
  }

  async function connect(): Promise<void> {
    const rest = createRest(settings, token);
    const { shards, shardCount } = await chooseShards(rest, settings);
    const { user } = await logIn(client, token, { shards, shardCount });
    const guildId = settings.DISCORD_GUILD_ID;
    // Processes that share a bot leave its commands to the one with shard 0.
    const registered =
      shards.includes(0) &&
      (await registerCommands({ rest, guildId, clock, log, closing: closing.signal, onRejected }));
    log.info({ bot: user.tag, shards, registered }, 'ready');
  }

  return {
    async start() {
      const failure = await Promise.race([lost, connect()]).catch((error: unknown) => {
        throw explainRejection(error) ?? error;
      });
      if (failure) throw failure;
    },
    isConnected: () => isConnected(client),
    lost,
    async stop() {
      closing.abort();
      parts.checks?.close();
      await interactions.drain();
      await Promise.all([replays.close(), upkeep.close(), matches.close()]);
      // discord.js reports its own logging out as a lost connection.
      await client.removeAllListeners(Events.ShardReconnecting).destroy();
      await interactions.drain();
    },
  };
}

import { Client, Events } from 'discord.js';
import type { Context } from './commands/command.js';
import { definitions } from './commands/index.js';
import { chooseShards, registration } from './discord/application.js';
import { createClient, createRest, IMPATIENT } from './discord/client.js';
import { explainRejection, isConnected, watchGateway } from './events/gateway.js';
import { serveInteractions } from './events/interactions.js';
import { runReplays } from './events/replays.js';
import { startUpkeep } from './events/upkeep.js';
import type { Settings } from './settings.js';
import { Refusal } from './text/refusal.js';

export type Parts = Omit<Context, 'replays'>;

export interface Bot {
  /** Logs in, and registers the commands if they changed. */
  start(): Promise<void>;
  isConnected(): boolean;
  /** Resolves if Discord closes the gateway for good. */
  lost: Promise<Refusal>;
  /** Finishes what is in flight, and logs out. */
  stop(): Promise<void>;
}

export function createBot(settings: Settings, token: string, parts: Parts): Bot {
  const { store, clock, log } = parts;
  const client = createClient(settings);
  const rest = createRest(settings, token);
  const lost = watchGateway(client, log);
  const replays = runReplays(client, () => createRest(settings, token, IMPATIENT), parts);
  const upkeep = startUpkeep(client, store.retention, clock, log);
  const interactions = serveInteractions(client, { ...parts, replays });

  async function connect(): Promise<void> {
    const { shards, shardCount } = await chooseShards(rest, settings);
    Object.assign(client.options, { shards, shardCount });
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token);
    const { application, user } = await ready;
    // Processes that share a bot leave its commands to the one with shard 0.
    const commands = registration(rest, definitions, application.id, settings.DISCORD_GUILD_ID);
    const isOutdated = shards.includes(0) && !(await commands.isCurrent());
    if (isOutdated) await commands.register();
    log.info({ bot: user.tag, shards, registered: isOutdated }, 'ready');
  }

  return {
    async start() {
      const failure = await Promise.race([lost, connect().catch(explainFailure)]);
      if (failure) throw failure;
    },
    isConnected: () => isConnected(client),
    lost,
    async stop() {
      await interactions.drain();
      await Promise.all([replays.close(), upkeep.close()]);
      // discord.js reports its own logging out as a lost connection.
      await client.removeAllListeners(Events.ShardReconnecting).destroy();
      await interactions.drain();
    },
  };
}

function explainFailure(error: unknown): never {
  const reason = explainRejection(error);
  throw reason ? new Refusal(reason) : error;
}

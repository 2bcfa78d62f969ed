import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import type { Logger } from 'pino';
import { systemClock } from '../clock.js';
import { type Connection, DiscordChannel } from '../commands/replay/channel.js';
import { impatientRest } from '../discord/requests.js';
import { Replays } from '../replay/replays.js';
import type { Store } from '../store/index.js';

/** Runs the replays of the client's servers, and forgets a server that removes the bot. */
export function runReplays(client: Client, store: Store, log: Logger): Replays {
  let connection: Connection | undefined;
  const replays = new Replays({
    store,
    log,
    clock: systemClock,
    // The cache holds the servers of this process's shards, each from the moment that it arrives.
    serves: (guildId) => client.guilds.cache.get(guildId)?.available ?? false,
    channelOf(replay) {
      connection ??= connect(client as Client<true>);
      return new DiscordChannel(connection, replay.channelId);
    },
  });

  // An outage is a different event, and a server in an outage is still listed at login.
  client.on(Events.GuildDelete, (guild) => void replays.forgetGuilds((id) => id === guild.id));
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds, shard }: GatewayReadyDispatchData) => {
    const [shardId, shardCount] = shard ?? [0, 1];
    const listed = new Set(guilds.map((guild) => guild.id));
    void replays.forgetGuilds(
      (id) => !listed.has(id) && ShardClientUtil.shardIdForGuildId(id, shardCount) === shardId,
    );
  });
  return replays;
}

function connect(client: Client<true>): Connection {
  return { client, rest: impatientRest(client), openingRest: impatientRest(client) };
}

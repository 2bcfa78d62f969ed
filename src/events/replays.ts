import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  type REST,
  ShardClientUtil,
} from 'discord.js';
import type { Context } from '../commands/command.js';
import { replayOpenedBy, statusMessage } from '../commands/replay/status.js';
import { type Connection, DiscordChannel } from '../discord/channel.js';
import { Replays } from '../replay/replays.js';

/** Runs the replays of the client's servers, and forgets a server that removes the bot. */
export function runReplays(
  client: Client,
  impatientRest: () => REST,
  parts: Pick<Context, 'store' | 'clock' | 'log'>,
): Replays {
  const connection: Connection = {
    client: client as Client<true>,
    rest: impatientRest(),
    openingRest: impatientRest(),
    opening: { of: (replay) => statusMessage(replay, replay.language), replayOf: replayOpenedBy },
  };
  const replays = new Replays({
    ...parts,
    // The cache holds the servers of this process's shards, each from the moment that it arrives.
    serves: (guildId) => client.guilds.cache.get(guildId)?.available ?? false,
    channelOf: (replay) => new DiscordChannel(connection, replay.channelId),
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

import type { Client, REST } from 'discord.js';
import type { Context } from '../commands/command.js';
import { questionMessage } from '../commands/replay/drill.js';
import { cardWith } from '../commands/replay/ids.js';
import { statusMessage } from '../commands/replay/status.js';
import { type Connection, DiscordChannel } from '../discord/channel.js';
import { Replays } from '../replay/replays.js';

/** Runs the replays of the client's servers. */
export function runReplays(
  client: Client,
  impatientRest: () => REST,
  parts: Pick<Context, 'store' | 'clock' | 'log'>,
): Replays {
  const connection: Connection = {
    client: client as Client<true>,
    rest: impatientRest(),
    openingRest: impatientRest(),
    cards: {
      opening: (replay) => statusMessage(replay, replay.language),
      question: questionMessage,
    },
    cardWith,
  };
  return new Replays({
    ...parts,
    // The cache holds the servers of this process's shards, each from the moment that it arrives.
    serves: (guildId) => client.guilds.cache.get(guildId)?.available ?? false,
    channelOf: (replay) => new DiscordChannel(connection, replay.channelId),
  });
}

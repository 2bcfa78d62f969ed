import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import { type Clock, repeat } from '../clock.js';
import type { Logger } from '../log.js';
import type { Retention } from '../store/retention.js';

const SWEEP_EVERY_MS = 60_000;

/** Forgets each server that removes the bot, and sweeps away what has expired. */
export function startUpkeep(
  client: Client,
  retention: Retention,
  clock: Clock,
  log: Logger,
): { close(): Promise<void> } {
  const closing = new AbortController();
  /** A server stays here until it is forgotten, so that the next sweep tries again. */
  const departed = new Set<string>();
  let lastChore = Promise.resolve();

  function inOrder(chore: () => Promise<void>): Promise<void> {
    if (closing.signal.aborted) return lastChore;
    lastChore = lastChore.then(chore).catch((err: unknown) => log.error({ err }, 'sweep failed'));
    return lastChore;
  }

  async function sweep(): Promise<void> {
    for (const id of departed) {
      await retention.forgetGuild(id, clock.now());
      departed.delete(id);
    }
    await retention.sweep(clock.now());
  }

  /** A server in an outage is still listed at login. */
  async function forgetUnlisted({ guilds, shard }: GatewayReadyDispatchData): Promise<void> {
    const [shardId, shardCount] = shard ?? [0, 1];
    const listed = new Set(guilds.map((guild) => guild.id));
    for (const id of await retention.guildIds()) {
      const isOurs = ShardClientUtil.shardIdForGuildId(id, shardCount) === shardId;
      if (isOurs && !listed.has(id)) departed.add(id);
    }
    await sweep();
  }

  client.ws.on(GatewayDispatchEvents.Ready, (ready: GatewayReadyDispatchData) => {
    void inOrder(() => forgetUnlisted(ready));
  });
  client.on(Events.GuildCreate, ({ id }) => void departed.delete(id));
  // An outage is a different event.
  client.on(Events.GuildDelete, ({ id }) => {
    departed.add(id);
    void inOrder(sweep);
  });
  void repeat(clock, SWEEP_EVERY_MS, closing.signal, () => inOrder(sweep));

  return {
    close() {
      closing.abort();
      return lastChore;
    },
  };
}

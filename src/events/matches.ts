import { type Client, Events } from 'discord.js';
import { repeat } from '../clock.js';
import type { Context } from '../commands/command.js';
import { endIdleMatches } from '../commands/play/stored.js';

const LOOK_EVERY_MS = 15_000;

/** Ends the matches that were left alone. Any process may end any: an edit needs no shard. */
export function watchMatches(
  client: Client,
  parts: Pick<Context, 'store' | 'clock' | 'log'>,
): { close(): Promise<void> } {
  const closing = new AbortController();
  let watching = Promise.resolve();
  client.once(Events.ClientReady, (ready) => {
    watching = repeat(parts.clock, LOOK_EVERY_MS, closing.signal, () =>
      endIdleMatches(ready, parts).catch((err: unknown) =>
        parts.log.error({ err }, 'idle matches not ended'),
      ),
    );
  });
  return {
    close() {
      closing.abort();
      return watching;
    },
  };
}

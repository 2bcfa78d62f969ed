import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import { type Clock, repeat } from '../../clock.js';
import type { Store } from '../../store/index.js';
import type { Replay } from '../../store/tables.js';
import type { Channel } from './channel.js';
import { LEASE_MS } from './lease.js';
import { Runner } from './runner.js';

const DISPATCH_EVERY_MS = 500;
const COMPLAIN_EVERY_MS = 60_000;

export interface Surroundings {
  store: Store;
  clock: Clock;
  log: Logger;
  /** Whether this server is on one of this process's shards. */
  serves(guildId: string): boolean;
  channelOf(replay: Replay): Channel;
}

/** Gives a runner to each replay that needs one. */
export class Dispatcher {
  private readonly owner = randomUUID();
  private readonly closing = new AbortController();
  private readonly attended = new Set<string>();
  private readonly tasks = new Set<Promise<void>>();
  private quietUntil = 0;

  constructor(private readonly surroundings: Surroundings) {
    const { clock } = surroundings;
    const { signal } = this.closing;
    setMaxListeners(0, signal);
    void repeat(clock, DISPATCH_EVERY_MS, signal, () => this.dispatch());
  }

  dispatch(): Promise<void> {
    return this.inBackground(async () => {
      const { store, clock } = this.surroundings;
      for (const { id, guildId } of await store.leases.unattended(clock.now())) {
        if (this.attended.has(id) || !this.surroundings.serves(guildId)) continue;
        this.attended.add(id);
        void this.inBackground(() => this.attend(id)).then(() => this.attended.delete(id));
      }
    });
  }

  /** Logs a failure in place of throwing it. `close` waits for the task. */
  async inBackground(task: () => Promise<void>): Promise<void> {
    if (this.closing.signal.aborted) return;
    const running = task().catch((error: unknown) => this.complain(error));
    this.tasks.add(running);
    await running;
    this.tasks.delete(running);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.tasks);
  }

  /** While the database is away every dispatch fails, which would fill the log. */
  private complain(err: unknown): void {
    const { clock, log } = this.surroundings;
    const isRepeat = clock.now() < this.quietUntil;
    if (!isRepeat) this.quietUntil = clock.now() + COMPLAIN_EVERY_MS;
    log[isRepeat ? 'debug' : 'error']({ err }, 'Replay work failed');
  }

  private async attend(id: string): Promise<void> {
    const { store, clock, log } = this.surroundings;
    const holder = { id, owner: this.owner };
    const replay = await store.leases.claim(holder, clock.now(), clock.now() + LEASE_MS);
    if (!replay) return;
    const lease = { holder, store, clock, channel: this.surroundings.channelOf(replay) };
    await new Runner(lease, replay, log.child({ replay: id })).run(this.closing.signal);
  }
}

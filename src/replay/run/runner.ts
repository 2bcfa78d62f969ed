import type { Logger } from 'pino';
import { repeat } from '../../clock.js';
import { BUSY } from '../../store/replays.js';
import type { Replay } from '../../store/tables.js';
import { Blocked, Throttled } from './channel.js';
import { conclude, type Lease, LEASE_MS } from './lease.js';
import { Opening } from './opening.js';
import { play, stop, undo } from './turns.js';

const LOOK_EVERY_MS = 250;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 30_000;

/**
 * Takes one replay as far as it goes. Each turn reads the replay afresh, does one thing and saves
 * it, so carrying on after a crash, or after a command in another process, is an ordinary turn.
 */
export class Runner {
  private readonly opening: Opening;
  private failures = 0;

  constructor(
    private readonly lease: Lease,
    claimed: Replay,
    private readonly log: Logger,
  ) {
    this.opening = new Opening(lease, claimed);
  }

  async run(closing: AbortSignal): Promise<void> {
    const { holder, store, clock } = this.lease;
    const ended = new AbortController();
    const renewing = repeat(clock, LEASE_MS / 3, ended.signal, () =>
      store.leases
        .save(holder, { leaseUntil: clock.now() + LEASE_MS })
        .catch((error: unknown) => this.log.warn({ err: error }, 'Could not renew a lease')),
    );
    try {
      await this.takeTurns(closing);
    } finally {
      await this.opening.idle();
      ended.abort();
      await renewing;
      await store.leases.save(holder, { owner: null, leaseUntil: 0 });
    }
  }

  private async takeTurns(closing: AbortSignal): Promise<void> {
    const { holder, store, clock } = this.lease;
    let pause = { state: '', until: 0 };
    while (!closing.aborted) {
      const replay = await store.replays.get(holder.id);
      if (replay?.owner !== holder.owner || !replay.due) return;
      const left = replay.state === pause.state ? Math.max(0, pause.until - clock.now()) : 0;
      if (BUSY.includes(replay.state)) this.opening.showProgress(replay, left);

      if (left > 0) {
        await clock.sleep(Math.min(left, LOOK_EVERY_MS), closing);
      } else {
        const milliseconds = await this.tryTurn(replay);
        pause = { state: replay.state, until: clock.now() + milliseconds };
      }
    }
  }

  /** Returns how long to pause before the next turn. */
  private async tryTurn(replay: Replay): Promise<number> {
    try {
      const pause = await this.turn(replay);
      this.failures = 0;
      return pause;
    } catch (error) {
      if (error instanceof Throttled) return error.pause;
      if (error instanceof Blocked) return this.giveUp(replay, error);
      this.log.warn({ err: error }, 'A replay step failed and will be tried again');
      return Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    }
  }

  private async turn(replay: Replay): Promise<number> {
    if (replay.state === 'running') return play(this.lease, replay);
    if (replay.state === 'stopping') await stop(this.lease, replay);
    else if (replay.state === 'undoing') await undo(this.lease, replay);
    else return this.finish(replay);
    return 0;
  }

  private async finish(replay: Replay): Promise<number> {
    const { holder, store } = this.lease;
    const pause = await this.opening.showOutcome(replay);
    if (pause === 0 && (await store.leases.save(holder, { due: 0 }, replay.state))) {
      this.log.info({ state: replay.state, messages: replay.messagesPosted }, 'A replay ended');
    }
    return pause;
  }

  private async giveUp(replay: Replay, { obstacle, code }: Blocked): Promise<number> {
    this.log.warn({ obstacle, code }, 'Discord refused a replay step');
    const state = replay.state === 'undoing' ? 'undoStopped' : 'stopped';
    await conclude(this.lease, replay, { state, obstacle });
    return 0;
  }
}

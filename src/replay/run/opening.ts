import type { Replay } from '../../store/tables.js';
import { timeLeft } from '../timing.js';
import { Blocked } from './channel.js';
import type { Lease } from './lease.js';

const EDIT_GAP_MS = 5000;
const LONGEST_GAP_MS = 60_000;

/** Keeps the opening embed up to date, with at least five seconds between edits. */
export class Opening {
  private editedAt: number;
  private gap = EDIT_GAP_MS;
  private shown = '';
  private progressEdit?: Promise<void>;

  constructor(
    private readonly lease: Lease,
    private readonly claimed: Replay,
  ) {
    this.editedAt = claimed.openingEditedAt;
  }

  /** Returns at once: the replay never waits for its progress bar, nor fails with it. */
  showProgress(replay: Replay, pause: number): void {
    const progress = `${replay.state} ${replay.stepsDone} ${replay.messagesRemoved}`;
    const since = Math.max(this.editedAt, this.claimed.opened ? 0 : this.claimed.changedAt);
    if (this.progressEdit || progress === this.shown) return;
    if (this.lease.clock.now() < since + this.gap) return;
    // An edit now would only make the summary late.
    if (replay.state === 'stopping') return;
    if (replay.state === 'running' && timeLeft(replay, pause) < EDIT_GAP_MS) return;

    this.progressEdit = this.edit(replay)
      .then(() => {
        this.shown = progress;
        this.gap = EDIT_GAP_MS;
      })
      .catch(() => {
        this.gap = Math.min(this.gap * 2, LONGEST_GAP_MS);
      })
      .finally(() => (this.progressEdit = undefined));
  }

  /** Returns 0 once the outcome is shown, or cannot be; else how long until it may be. */
  async showOutcome(replay: Replay): Promise<number> {
    if (replay.state === 'undone') return 0;
    await this.idle();
    const early = this.editedAt + EDIT_GAP_MS - this.lease.clock.now();
    if (early > 0) return early;
    await this.edit(replay).catch((error: unknown) => {
      if (!(error instanceof Blocked)) throw error;
    });
    return 0;
  }

  async idle(): Promise<void> {
    await this.progressEdit;
  }

  private async edit(replay: Replay): Promise<void> {
    const { holder, store, channel, clock } = this.lease;
    if (!replay.openingId) return;
    try {
      await channel.editOpening(replay.openingId, replay);
    } finally {
      this.editedAt = clock.now();
      await store.leases.save(holder, { openingEditedAt: this.editedAt });
    }
  }
}

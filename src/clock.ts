import { setTimeout as sleep } from 'node:timers/promises';

export interface Clock {
  now(): number;
  /** Ends early, without an error, when the signal aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds, signal) => sleep(milliseconds, undefined, { signal }).catch(() => {}),
};

/** Runs `task` now, then `pause` after each time that it ends, until the signal aborts. */
export async function repeat(
  clock: Clock,
  pause: number,
  signal: AbortSignal,
  task: () => Promise<unknown>,
): Promise<void> {
  while (!signal.aborted) {
    await task();
    await clock.sleep(pause, signal);
  }
}

import { move, transferableSymbol, valueSymbol } from 'piscina';
import { type Grounds, Refusal } from '../text/refusal.js';
import * as jobs from './jobs.js';
import { largeBuffers } from './transfer.js';

export type Jobs = typeof jobs;

export type Outcome = { value: unknown } | { refused: Grounds };

const byName: Record<keyof Jobs, (request: never) => unknown> = jobs;

/** A thrown error loses its class between threads, so a refusal is returned as data. */
export default async function work(task: { job: keyof Jobs; request: never }): Promise<unknown> {
  try {
    const job = byName[task.job];
    const outcome: Outcome = { value: await job(task.request) };
    return move({
      [valueSymbol]: outcome,
      [transferableSymbol]: [...largeBuffers(outcome)],
    } as never);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.grounds };
    throw error;
  }
}

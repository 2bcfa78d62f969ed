import { move, transferableSymbol, valueSymbol } from 'piscina';
import { Refusal } from '../text/refusal.js';
import * as jobs from './jobs.js';
import { largeBuffers, type Task, type TaskResult } from './threads.js';

const byName: Record<Task['job'], (request: never) => unknown> = jobs;

/** What a thread does with each task. */
export default async function work({ job, request }: Task): Promise<unknown> {
  try {
    const result: TaskResult = { value: await byName[job](request as never) };
    return move({
      [valueSymbol]: result,
      [transferableSymbol]: [...largeBuffers(result)],
    } as never);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.grounds } satisfies TaskResult;
    throw error;
  }
}

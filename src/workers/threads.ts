import type { Piscina } from 'piscina';
import { type Grounds, Refusal } from '../text/refusal.js';
import type * as jobs from './jobs.js';

export interface Task {
  job: keyof typeof jobs;
  request: unknown;
}

/** A thrown error loses its class between threads, so a refusal travels as data. */
export type TaskResult = { value: unknown } | { refused: Grounds };

// Threads run the built file, also when this module is run from its source.
const WORKER_FILE = new URL('../../dist/workers/worker.js', import.meta.url).href;
const MOVED_BYTES = 2 ** 20;

const tookTooLong = {
  en: 'That took too long, so I stopped. Please try again in a moment.',
  ko: '처리가 너무 오래 걸려 중단했습니다. 잠시 후 다시 시도해 주세요.',
};

/** Worker threads that start when first needed, and end after a minute idle. */
export class Threads {
  private pool?: Promise<Piscina>;

  /** The greater `niceness` is, the sooner they give way to the main thread and to others. */
  constructor(private readonly options: { count: number; niceness: number; deadlineMs: number }) {}

  async run(task: Task): Promise<unknown> {
    const pool = await (this.pool ??= this.start());
    const signal = AbortSignal.timeout(this.options.deadlineMs);
    const result = (await pool
      .run(task, { signal, transferList: [...largeBuffers(task)] })
      .catch((error: unknown) => {
        throw signal.aborted ? new Refusal(tookTooLong) : error;
      })) as TaskResult;
    if ('refused' in result) throw new Refusal(result.refused.reason, result.refused);
    return result.value;
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: WORKER_FILE,
      minThreads: 0,
      maxThreads: this.options.count,
      idleTimeout: 60_000,
      // Only Linux can lower one thread's priority alone.
      niceIncrement: process.platform === 'linux' ? this.options.niceness : 0,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
      // A thread that waits on Atomics runs no timers or finalizers, and so frees no canvas.
      atomics: 'disabled',
    });
  }
}

/**
 * The large buffers in a job's data. They move between threads, leaving the sender's empty, since
 * a copy would hold up the event loop. A view counts by its buffer: a copy would take all of that.
 */
export function largeBuffers(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (value instanceof Uint8Array) {
    if (value.buffer.byteLength >= MOVED_BYTES) found.add(value.buffer as ArrayBuffer);
  } else if (typeof value === 'object' && value !== null) {
    for (const part of Object.values(value)) largeBuffers(part, found);
  }
  return found;
}

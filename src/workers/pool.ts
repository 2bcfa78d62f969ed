import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { Refusal } from '../text/refusal.js';
import type { Jobs, Outcome } from './thread.js';
import { largeBuffers } from './transfer.js';

export const problems = {
  busy: {
    en: 'I am busy with other files and pictures. Please try again in a moment.',
    ko: '지금은 처리 중인 파일과 그림이 많습니다. 잠시 후 다시 시도해 주세요.',
  },
  tookTooLong: {
    en: 'That took too long, so I stopped. Please try again in a moment.',
    ko: '처리가 너무 오래 걸려 중단했습니다. 잠시 후 다시 시도해 주세요.',
  },
};

export type Run = <Name extends keyof Jobs>(
  job: Name,
  request: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export interface Workers {
  /**
   * Holds a place in the queue while `work` downloads, runs jobs and replies, so that memory is
   * bounded too. With no place free for this user it refuses at once, before `work` acknowledges.
   */
  withTurn<T>(userId: string, work: (run: Run) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const LIMITS = { turns: 32, turnsPerUser: 8, deadlineMs: 60_000 };

// Threads run the built file, also when this module is run from its source.
const THREAD_FILE = new URL('../../dist/workers/thread.js', import.meta.url).href;

export function createWorkers({ turns, turnsPerUser, deadlineMs } = LIMITS): Workers {
  let pool: Promise<Piscina> | undefined;
  const holders: string[] = [];

  const run = async (job: keyof Jobs, request: unknown): Promise<unknown> => {
    pool ??= startPool();
    const signal = AbortSignal.timeout(deadlineMs);
    const transferList = [...largeBuffers(request)];
    const outcome = await (await pool).run({ job, request }, { signal, transferList }).then(
      (value: Outcome) => value,
      (error: unknown) => {
        throw signal.aborted ? new Refusal(problems.tookTooLong) : error;
      },
    );
    if ('refused' in outcome) throw new Refusal(outcome.refused.reason, outcome.refused);
    return outcome.value;
  };

  return {
    async withTurn(userId, work) {
      const own = holders.filter((holder) => holder === userId).length;
      if (holders.length >= turns || own >= turnsPerUser) throw new Refusal(problems.busy);
      holders.push(userId);
      try {
        return await work(run as Run);
      } finally {
        holders.splice(holders.indexOf(userId), 1);
      }
    },
    async close() {
      await (await pool)?.destroy();
    },
  };
}

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: THREAD_FILE,
    minThreads: 0,
    maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
    idleTimeout: 60_000,
    // The main thread gets a core first. Only Linux can lower one thread's priority alone.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
    // A thread that waits on Atomics runs no timers or finalizers, and so frees no canvas.
    atomics: 'disabled',
  });
}

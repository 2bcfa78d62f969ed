import { GCProfiler, getHeapStatistics } from 'node:v8';

/** Loads a module from dist/, so that what is measured is what ships, untouched by tsx. */
export function built<Module>(path: string): Promise<Module> {
  return import(new URL(`../dist/${path}`, import.meta.url).href);
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

export async function timed<T>(work: () => Promise<T>): Promise<[number, T]> {
  const began = performance.now();
  const result = await work();
  return [performance.now() - began, result];
}

const WARM_UPS = 2;

/** Each job's median milliseconds. The jobs take turns, so that other load falls on all alike. */
export function race(jobs: (() => unknown)[], rounds = 9): number[] {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < WARM_UPS + rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      times[index].push(performance.now() - start);
    }
  }
  return times.map((all) => median(all.slice(WARM_UPS)));
}

/** The bytes that a job allocates, in the heap and outside it, whether it keeps them or not. */
export function allocated(job: () => unknown): number {
  const inUse = () => getHeapStatistics().used_heap_size + getHeapStatistics().external_memory;
  const sizeAt = ({ heapStatistics }) =>
    heapStatistics.usedHeapSize + heapStatistics.externalMemory;
  // A second collection waits for the first to finish freeing buffers.
  gc!();
  gc!();
  const profiler = new GCProfiler();
  const before = inUse();
  profiler.start();
  job();
  const collections = profiler.stop().statistics;
  const freed = collections.reduce(
    (sum, one) => sum + sizeAt(one.beforeGC) - sizeAt(one.afterGC),
    0,
  );
  return inUse() - before + freed;
}

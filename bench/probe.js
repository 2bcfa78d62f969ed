// Loaded into a bot's process ahead of the bot, to answer the benchmark's questions from inside.

import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

const delay = monitorEventLoopDelay({ resolution: 1 });
let peakRss = 0;
let cpuBefore;

const answers = {
  memory() {
    globalThis.gc();
    const { rss, heapUsed } = process.memoryUsage();
    return { rss, heapUsed };
  },
  watchLoop() {
    delay.reset();
    return delay.enable();
  },
  longestBlock() {
    delay.disable();
    return delay.max / 1e6;
  },
  watchUse() {
    cpuBefore = process.cpuUsage();
    // The system's own peak would include that of the process that started this one.
    setInterval(() => (peakRss = Math.max(peakRss, process.memoryUsage.rss())), 10).unref();
    return true;
  },
  use() {
    const { user, system } = process.cpuUsage(cpuBefore);
    return { peakRss, cpuMs: (user + system) / 1000 };
  },
};

if (isMainThread) {
  process.on('message', (question) => process.send(answers[question]()));
  process.on('disconnect', () => process.exit());
}

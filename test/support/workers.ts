import * as jobs from '../../src/workers/jobs.js';
import type { Workers } from '../../src/workers/pool.js';

const everyJob = { ...jobs };

/** Runs jobs on this thread, since starting another costs a second. Data is copied as between two. */
export const workersHere: Workers = {
  withTurn: (_user, work) =>
    work(
      async (job, request) => structuredClone(await everyJob[job](structuredClone(request))),
      async () => {},
    ),
  close: async () => {},
};

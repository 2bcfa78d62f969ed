import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createJudge, type Judge } from './judge.js';
import type { Trial } from './plan.js';
import { prepare } from './program.js';
import { findFailure, type Finding, type Search } from './search.js';

/** Looks for an input that the solution in a file gets wrong, and leaves nothing behind. */
export async function checkSolution(
  { path, source }: { path: string; source: string },
  trials: Iterable<Trial>,
  search: Omit<Search, 'judge'>,
): Promise<Finding> {
  const folder = mkdtempSync(join(tmpdir(), 'kotebot-check-'));
  let judge: Judge | undefined;
  const cleanUp = (): void => {
    judge?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', cleanUp);
  try {
    judge = createJudge(search.puzzle, await prepare(path, source, folder));
    return await findFailure({ ...search, judge }, trials);
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { TestContext } from 'vitest';
import { rightSolution } from './mistaken.js';

const TOOLS = { py: ['python3', '--version'], java: ['javac', '-J-version'] };
const found = new Map<string, boolean>();

/** A right solution. That to examrooms recurses 10,000 deep, as most in Java do. */
export const javaSolution = (puzzle: string) =>
  puzzle === 'examrooms'
    ? readFileSync('test/fixtures/solutions/recursive-examrooms.java', 'utf8')
    : rightSolution(puzzle, 'java');

/** Skips a test whose interpreter is absent, except in CI, which must have them all. */
export function needs(extension: string, { skip }: TestContext) {
  if (!(extension in TOOLS)) return;
  const [command, ...args] = TOOLS[extension];
  if (!found.has(command)) found.set(command, spawnSync(command, args).status === 0);
  if (found.get(command)) return;
  if (process.env.CI) throw new Error(`CI must install ${command}`);
  skip(`no ${command}: install it to run this test`);
}

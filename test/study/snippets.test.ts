import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, test } from 'vitest';
import { puzzleNamed, puzzles } from '../../src/puzzles/index.js';
import { compareCases, readCells } from '../../src/study/cases.js';
import { snippets } from '../../src/study/snippets/index.js';
import { scratchFolder } from '../support/cli.js';
import { rightSolution } from './mistaken.js';
import { javaSolution, needs } from './tools.js';

const exec = promisify(execFile);
const RUNNERS = { javascript: process.execPath, python: 'python3', java: 'java' };
const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

/** Follows the steps that /cases gives, with another time limit. */
function withSnippet(name: string, language: string, source: string, seconds = 50) {
  const snippet = snippets[language]
    .write(puzzleNamed(name))
    .replace(/(?<=join\(|timeout: )5(000)?\b/, (limit) => String((Number(limit) / 5) * seconds));
  return language === 'java'
    ? source.replace(/\}\s*$/, () => `${snippet}\n}`)
    : `${source}\n${snippet}`;
}

/** Right solutions print the same cells in every language, and large cases are solved once. */
const compared = new Map<string, number[]>();
function differing(name: string, output: string) {
  const puzzle = puzzleNamed(name);
  const cells = readCells(puzzle, output);
  const key = `${name} ${cells.join('|')}`;
  if (!compared.has(key))
    compared.set(key, compareCases({ puzzle: name, cells, language: 'en' }).differing);
  return compared.get(key);
}

describe.concurrent('right solutions differ on no case', () => {
  // Between them, these have every type, every kind of recipe, and digests.
  const names = ['dart', 'personality', 'openchat', 'examrooms', 'hotel'];

  test.for([
    ['javascript', '-e', names.map((name) => `require('./${name}.js')`)],
    ['python', '-c', names.map((name) => `from ${name} import *`)],
  ] as const)('in %s, imported by a judge', async ([language, option, imports], context) => {
    const extension = snippets[language].extension;
    needs(extension, context);
    const cwd = scratchFolder();
    for (const name of names) {
      const source = withSnippet(name, language, rightSolution(name, extension));
      writeFileSync(join(cwd, `${name}.${extension}`), source);
    }
    const { stdout } = await exec(RUNNERS[language], [option, imports.join('\n')], { cwd });
    context.expect(stdout).toMatch(/^(\s*KOTEBOT\S+END\s){5}$/);
    for (const name of names) context.expect(differing(name, stdout), name).toEqual([]);
  });

  // Only Java has types to get wrong, so all ten are compiled.
  test('in java, called by a judge that has a main of its own', async (context) => {
    needs('java', context);
    const cwd = scratchFolder();
    for (const { name } of puzzles) {
      mkdirSync(join(cwd, name));
      const source = withSnippet(name, 'java', javaSolution(name));
      writeFileSync(join(cwd, name, 'Solution.java'), `package ${name};\n${source}`);
    }
    const calls = names.map(
      (name) => `Class.forName("${name}.Solution"); System.clearProperty("kotebot");`,
    );
    writeFileSync(
      join(cwd, 'Judge.java'),
      `class Judge { public static void main(String[] args) throws Exception { ${calls.join('')} } }`,
    );
    const sources = ['Judge.java', ...puzzles.map(({ name }) => `${name}/Solution.java`)];
    await exec(
      'javac',
      [...QUICK_JVM.map((option) => `-J${option}`), '-encoding', 'UTF-8', ...sources],
      { cwd },
    );
    const { stdout } = await exec('java', [...QUICK_JVM, 'Judge'], { cwd });
    for (const name of names) context.expect(differing(name, stdout), name).toEqual([]);
  });
});

// Each counts its calls in a global and prints. On dice's five cases it then gives the right
// answer, throws, gives a wrong one, and never ends.
const UNRULY = {
  javascript: `'use strict'
let calls = 0
const solution = (a, b, c, d) => {
  console.log('debug', a)
  if (c === 2 && a === 2) return 441n + BigInt(calls++)
  if (b === 1 && a === 2) throw new TypeError('mine')
  if (a === 2) return 3 + calls++ + 1
  for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
}`,
  python: `from math import *
from time import sleep
calls = []
def solution(a, b, c, d, seen=[]):
    print("디버그", a)
    calls.append(a); seen.append(a)
    if (a, c) == (2, 2): return 440.0 + len(calls)
    if (a, b) == (2, 1): raise TypeError("mine")
    if a == 2: return 2 + len(calls) + len(seen)
    while True: print("forever"); sleep(0.001)
if __name__ == "__main__":
    print("top level")`,
  java: `public class Solution {
  static int calls;
  public static long solution(int a, int b, int c, int d) {
    System.out.println("debug");
    calls++;
    if (a == 2 && c == 2) return 440 + calls;
    if (a == 2 && b == 1) throw new TypeError();
    if (a == 2) return 3 + calls;
    for (;; java.util.concurrent.locks.LockSupport.parkNanos(1000000)) System.out.println("forever");
  }
  static class TypeError extends RuntimeException {}
}`,
};

test.concurrent.for(['javascript', 'python', 'java'] as const)(
  'in %s, globals start afresh, an exception is caught and a hang is given up on',
  async (language, context) => {
    needs(snippets[language].extension, context);
    const file = join(scratchFolder(), `Solution.${snippets[language].extension}`);
    writeFileSync(file, withSnippet('dice', language, UNRULY[language], 2));
    const options = language === 'java' ? QUICK_JVM : [];
    const { stdout: output } = await exec(RUNNERS[language], [...options, file]);
    context.expect(readCells(puzzleNamed('dice'), output)).toEqual(['441', '!TypeError', '4', 'T']);
    context.expect(output).not.toMatch(/debug|디버그|forever/);
  },
);

import iconv from 'iconv-lite';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { asJson, asText, progressLine } from '../../src/cli/check-output.js';
import { readInput } from '../../src/input/read.js';
import { openJudge } from '../../src/judge/judge.js';
import { languageOfFile } from '../../src/judge/languages/index.js';
import { findFailure, plan, type Trial, trialOf } from '../../src/judge/search.js';
import { puzzleNamed } from '../../src/puzzles/index.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { decodeText } from '../../src/text/decode.js';
import type { Refusal } from '../../src/text/refusal.js';
import { mistakenSolution, rightSolution } from '../study/mistaken.js';
import { javaSolution, needs } from '../study/tools.js';
import { scratchFolder, spawnKotebot } from '../support/cli.js';

function start(puzzle: string, file: string, source: string, options: string[] = [], env = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, file), source);
  const settings = { cwd, env: { TMPDIR: cwd, ...env } };
  return { cwd, ...spawnKotebot(['--lang', 'en', 'check', puzzle, file, ...options], settings) };
}
const check = (...args: Parameters<typeof start>) => start(...args).ended;

/** The cases of the mistakes that are named, and then the start of the plan. */
function* briefPlan(puzzle: Puzzle, mistakeIds: string[]): Iterable<Trial> {
  yield* puzzle.mistakes.filter(({ id }) => mistakeIds.includes(id)).map(trialOf);
  let count = 0;
  for (const trial of plan(puzzle, { seed: 1 }, () => 0)) {
    if (count++ === 25) return;
    yield trial;
  }
}

/** A short check from this process. bench/check.ts runs the whole command on every solution. */
async function briefly(name: string, path: string, source: string, ...mistakeIds: string[]) {
  const puzzle = puzzleNamed(name);
  const judge = await openJudge(puzzle, languageOfFile(path), { path, text: source });
  const search = { puzzle, judge, seconds: 30, now: () => 0, onProgress() {} };
  const found = await findFailure(search, briefPlan(puzzle, mistakeIds)).finally(() =>
    judge.close(),
  );
  const result = { ...found, puzzle, seed: 1, timeout: 30 };
  return { json: JSON.parse(asJson(result, 'en')), text: asText(result, 'en') };
}
const refusalOf = (path: string, source: string) =>
  briefly('dice', path, source).catch((error: Refusal) => error.grounds.reason.en);
const PASS = { verdict: 'pass', args: null, expected: null, got: null };

describe.concurrent.for(['js', 'py', 'java'])('in .%s', (extension) => {
  // A compiler run costs a second. Between them, Java's tests take and return every type.
  const isJava = extension === 'java';

  test('a right solution passes', async (context) => {
    needs(extension, context);
    const name = isJava ? 'examrooms' : 'openchat';
    const source = isJava ? javaSolution(name) : rightSolution(name, extension);
    const { json } = await briefly(name, `a.${extension}`, source, 'deep-recursion');
    context.expect(json).toMatchObject(PASS);
  });

  test('globals, prints, changed arguments, CP949 and CRLF cause no verdict', async (context) => {
    needs(extension, context);
    const text = readFileSync(`test/fixtures/solutions/unruly.${extension}`, 'utf8');
    const source = decodeText(iconv.encode(text.replaceAll('\n', '\r\n'), 'cp949'));
    const { json } = await briefly(isJava ? 'openchat' : 'lotto', `json.${extension}`, source);
    context.expect(json).toMatchObject({ ...PASS, tries: 25 });
  });

  test("a crash is shrunk, and shows the learner's own error and line", async (context) => {
    needs(extension, context);
    const source = {
      js: 'function solution(k, rooms) {\n  return rooms.length > 2 ? nothing : rooms;\n}',
      py: 'def solution(k, rooms):\n  return nothing if len(rooms) > 2 else rooms',
      java: 'class Solution {\n long[] solution(long k, long[] rooms) { if (rooms.length > 2) throw new Error("nothing"); return rooms; } }',
    }[extension]!;
    // It passes the first case, whose room is past 32 bits.
    const { json, text } = await briefly('hotel', `내 풀이.${extension}`, source, 'room-overflow');
    const args = [3, [1, 1, 1]];
    context.expect(json).toMatchObject({ verdict: 'crash', args, expected: [1, 2, 3], got: null });
    context.expect(json.error).toMatch(/nothing/);
    context.expect(json.error).toMatch(/(:|line )2\b/);
    context.expect(json.error).not.toMatch(/harness/i);
    context.expect(text).toContain('Input (shrunk');
  });

  test('a compile error is named', async (context) => {
    needs(extension, context);
    context
      .expect(await refusalOf(`a.${extension}`, '\nclass {{'))
      .toMatch(new RegExp(`^Compile error:[^]*a\\.${extension}(:|", line )2`));
  });
});

describe.concurrent('a report', () => {
  test.for([
    ['a string of digits', 'function solution() { return "441" }', 'a number is not a string'],
    ['no result', 'function solution() {}', 'Your answer\n  undefined'],
    ['an exit', 'function solution() { process.exit(0) }', 'ended without returning (0)'],
    ['control codes', 'function solution() { throw "\\x1b[2J" }', 'Your error'],
  ])('names %s', async ([, source, shown], { expect }) => {
    const { text } = await briefly('dice', 'a.js', source, 'no-square');
    expect(text).toContain(shown);
    expect(text).not.toContain('\x1b');
  });

  test('shows a large case as its recipe, and a repeated frame once', async ({ expect }) => {
    const source = mistakenSolution('examrooms', 'deep-recursion');
    const { text } = await briefly('examrooms', 'a.js', source, 'deep-recursion');
    expect(text).toContain('num = [1] × 10,000');
    expect(text).toContain('Maximum call stack size exceeded');
    expect(text.length).toBeLessThan(1500);
  });

  test.for([
    ['a.kt', '', 'Kotlin is not supported'],
    ['a.cpp', '', 'C++ is not supported'],
    ['a.js', '', 'no function called solution'],
    ['a.js', 'require("./gone"); function solution() {}', "Cannot find module './gone'"],
    ['a.py', 'import gone\ndef solution(): pass', "No module named 'gone'"],
  ])('blames no input if %s cannot run: %s', async ([path, source, cause], context) => {
    needs(path.slice(2), context);
    context.expect(await refusalOf(path, source)).toContain(cause);
  });
});

describe.concurrent('the command', () => {
  test('says "no failing case", never "correct", and leaves no file', async ({ expect }) => {
    const { cwd, ended } = start('dice', 'a.js', `\ufeff${rightSolution('dice')}`, ['--seed', '7']);
    const { status, stdout, stderr } = await ended;
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain('no failing case in 1,306 tries (seed 7)');
    expect(stdout).not.toMatch(/correct/i);
    expect(readdirSync(cwd)).toEqual(['a.js']);
  });

  test('prints both outputs, the mistake and the working, in Korean too', async ({ expect }) => {
    const source = mistakenSolution('lotto', 'best-from-worst');
    const { status, stdout } = await check('lotto', 'a.js', source, ['--lang', 'ko']);
    expect(status).toBe(1);
    expect(stdout).toContain('오답');
    expect(stdout).toContain('정답\n  [2, 6]\n\n내 결과\n  [1, 6]\n\n의심되는 실수');
    expect(stdout.split('\n\n').length).toBeGreaterThan(5);
  });

  test("keeps the bot's token from a solution", async ({ expect }) => {
    const source = 'function solution() { return Object.values(process.env).join() }';
    const env = { DISCORD_TOKEN: 'a-secret' };
    const { got } = JSON.parse((await check('dice', 'a.js', source, ['--json'], env)).stdout);
    expect(got).toContain(process.env.PATH);
    expect(got).not.toContain('a-secret');
  });

  test('shrinks a generated failure', async ({ expect }) => {
    const source = mistakenSolution('hotel', 'one-step');
    const { stdout } = await check('hotel', 'a.js', source, ['--generated-only', '--json']);
    const { verdict, args, expected, got } = JSON.parse(stdout);
    expect(verdict).toBe('wrong');
    expect(args).toEqual([4, [1, 1, 1, 2]]);
    expect(got).not.toEqual(expected);
  });

  test('saves a large failing input in a file that solve reads', async ({ expect }) => {
    const source = `${rightSolution('personality')}; const right = solution;
      solution = (survey, choices) => (survey.length < 1000 ? right(survey, choices) : solution(survey))`;
    const { stdout } = await check('personality', 'a.js', source);
    expect(stdout.length).toBeLessThan(2000);
    const file = /The whole input is in (.+)/.exec(stdout)![1];
    const puzzle = puzzleNamed('personality');
    const { args } = readInput(puzzle.signature, readFileSync(file, 'utf8'));
    expect(args[0]).toHaveLength(1000);
    expect(stdout).toContain(`Right answer\n  "${String(puzzle.solve(...args).answer)}"`);
  });

  test.for([
    ['a.py', [], { PATH: '' }, 'python3 was not found'],
    ['a.java', [], { PATH: '' }, 'javac was not found'],
    ['a.js', ['--timeout', '0'], {}, 'seconds above 0'],
  ] as const)('refuses %s %s with status 2', async ([file, options, env, cause], { expect }) => {
    const { status, stdout, stderr } = await check('dice', file, '', [...options], env);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
  });
});

describe.concurrent.skipIf(process.platform === 'win32')('a solution that never ends', () => {
  const SPAWNER = `function solution() {
    const child = require('child_process').spawn('sleep', ['100']);
    require('fs').appendFileSync('pids', process.pid + ' ' + child.pid + ' ');
    for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }`;
  // An orphan stays a zombie where nothing reaps it, as in many containers.
  const isRunning = (pid: string) =>
    /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());
  const pidsIn = (cwd: string) =>
    existsSync(join(cwd, 'pids'))
      ? (readFileSync(join(cwd, 'pids'), 'utf8').match(/\d+/g) ?? [])
      : [];

  test('is stopped, with its children', async ({ expect }) => {
    const { cwd, ended } = start('dice', 'a.js', SPAWNER, ['--timeout', '0.5', '--json']);
    expect(JSON.parse((await ended).stdout)).toMatchObject({
      verdict: 'timeout',
      args: [1, 1, 1, 1],
    });
    await expect.poll(() => pidsIn(cwd).filter(isRunning)).toEqual([]);
  });

  test.for(['SIGINT', 'SIGKILL'] as const)('does not outlive %s', async (signal, { expect }) => {
    const { cwd, child, ended } = start('dice', 'a.js', SPAWNER, ['--timeout', '60']);
    await expect.poll(() => pidsIn(cwd).filter(isRunning)).toHaveLength(2);
    child.kill(signal);
    expect((await ended).status).toBe(signal === 'SIGINT' ? 130 : null);
    await expect.poll(() => pidsIn(cwd).filter(isRunning)).toEqual([]);
    await expect.poll(() => readdirSync(cwd)).toEqual(['a.js', 'pids']);
  });
});

test('progress is redrawn at a terminal, and not for every try', () => {
  const written: string[] = [];
  const terminal = { isTTY: true, write: (text: string) => written.push(text) };
  const progress = progressLine(terminal as unknown as NodeJS.WriteStream, () => 0);
  progress.show('small', 'one');
  progress.show('small', 'two');
  progress.show('large', 'three');
  progress.clear();
  expect(written.join('').split('\r\x1b[K')).toEqual(['', 'one', 'three', '']);
});

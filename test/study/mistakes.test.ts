import { runInThisContext, Script } from 'node:vm';
import { beforeAll, describe, expect, test } from 'vitest';
import { isLarge, type Judge } from '../../src/judge/judge.js';
import { isLegal } from '../../src/judge/legal.js';
import { plan, type Trial, trialOf } from '../../src/judge/plan.js';
import { findFailure } from '../../src/judge/search.js';
import { puzzleNamed, puzzles } from '../../src/puzzles/index.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { seeded } from '../../src/puzzles/random.js';
import { isRecipe } from '../../src/puzzles/recipe.js';
import { mistakenSolution, rightSolution } from './mistaken.js';

/** A clock that moves on each time it is read. */
const ticking =
  (step: number, time = 0) =>
  () =>
    (time += step);

const CALL = new Script('call()');

/** Calls the solution in this process. Only one that is meant to be too slow is given a limit. */
function judgeHere(puzzle: Puzzle, source: string, timeout?: number): Judge {
  const solution = runInThisContext(`(() => { ${source}; return solution })()`);
  const inPassing: Judge['inPassing'] = async (args) => {
    const failure = { args, expected: puzzle.solve(...args).answer };
    try {
      const call = () => solution(...args);
      const value = timeout ? CALL.runInNewContext({ call }, { timeout }) : call();
      if (JSON.stringify(value) === JSON.stringify(failure.expected)) return undefined;
      return { ...failure, verdict: 'wrong', outcome: { kind: 'returned', value } };
    } catch (error) {
      const text = String(error);
      return text.includes('timed out')
        ? { ...failure, verdict: 'timeout', outcome: { kind: 'timeout' } }
        : { ...failure, verdict: 'crash', outcome: { kind: 'threw', text } };
    }
  };
  return { inPassing, alone: inPassing, close() {} };
}

async function faultOf(puzzle: Puzzle, judge: Judge, trials: Iterable<Trial>, now = ticking(5)) {
  return (await findFailure({ puzzle, judge, seconds: 30, now, onProgress() {} }, trials)).fault;
}

describe.for(puzzles)('$name', (puzzle) => {
  // Built for one puzzle at a time, since millions of live values slow every collection.
  let generated: Trial[], cases: Trial[];
  beforeAll(() => {
    generated = [...plan(puzzle, { seed: 1, generatedOnly: true }, ticking(0))];
    cases = puzzle.mistakes.map(trialOf);
    return () => void (generated = cases = []);
  });

  test('lists three mistakes or more, and tries only legal inputs', () => {
    expect(cases.length).toBeGreaterThanOrEqual(3);
    expect(generated.length).toBeGreaterThanOrEqual(puzzle.name === 'dice' ? 6 ** 4 : 3000);
    expect([...cases, ...generated].findIndex(({ args }) => !isLegal(puzzle, args))).toBe(-1);
  });

  test('the solution that the mistakes are edited into passes their small cases', async () => {
    const judge = judgeHere(puzzle, rightSolution(puzzle.name));
    const small = cases.filter(({ args }) => !isLarge(args));
    expect(await faultOf(puzzle, judge, small)).toBeUndefined();
  });

  describe.for(puzzle.mistakes)('$id', (mistake) => {
    const source = mistakenSolution(puzzle.name, mistake.id);
    const judge = judgeHere(puzzle, source);

    if (!mistake.args.some(isRecipe)) {
      test('fails on its own case, and on no earlier one', async () => {
        expect((await faultOf(puzzle, judge, cases))?.mistake).toBe(mistake);
      });

      test('is caught by generated inputs alone, and shrunk to a short, legal one', async () => {
        const { args } = (await faultOf(puzzle, judge, generated))!.failure;
        expect(isLegal(puzzle, args)).toBe(true);
        expect(JSON.stringify(args).length).toBeLessThan(90);
      });
      return;
    }

    test('passes the small cases, and fails on its recipe and on a generated input', async () => {
      const { showsAs = 'wrong' } = mistake;
      const limited = showsAs === 'timeout' ? judgeHere(puzzle, source, 100) : judge;
      const small = cases.filter(({ args }) => !isLarge(args));
      const own = cases.filter((one) => one.mistake === mistake);
      // The most awkward inputs are the last, and starting there saves time.
      const large = generated.filter(({ args }) => isLarge(args)).reverse();
      expect(await faultOf(puzzle, judge, small)).toBeUndefined();
      expect((await faultOf(puzzle, limited, own))?.mistake).toBe(mistake);
      // A clock that races leaves no time for shrinking.
      expect((await faultOf(puzzle, limited, large, ticking(1e6)))?.failure.verdict).toBe(showsAs);
    });
  });
});

describe('a wrong answer on a large tree', () => {
  const puzzle = puzzleNamed('examrooms');
  const judge = judgeHere(
    puzzle,
    `${rightSolution('examrooms')}; const right = solution;
    solution = (k, num, links) => (num.length > 30 ? 0 : right(k, num, links))`,
  );

  test('is shrunk, though most ways to drop half of the rooms leave no tree', async () => {
    const [args] = puzzle.trials.large!(seeded(1));
    const fault = await faultOf(puzzle, judge, [{ stage: 'large', args }], ticking(20));
    expect(fault?.failure.args[1]).toHaveLength(31);
  });

  test('is not blamed on recursion, which can only crash', async () => {
    const mistake = puzzle.mistakes.find(({ id }) => id === 'deep-recursion')!;
    const fault = await faultOf(puzzle, judge, [trialOf(mistake)], ticking(20));
    expect(fault).toMatchObject({ isShrunk: true });
    expect(fault?.mistake).toBeUndefined();
  });
});

test.for(
  [
    ['Leave a'],
    ['Change a A'],
    ['Enter a A', 'Enter a B'],
    ['Enter a A', 'Leave a', 'Change a B'],
    ['Enter a 무지'],
    ['Enter abcdefghijk A'],
    [],
  ].map((records) => ({ records })),
)('$records is no legal log', ({ records }) => {
  expect(isLegal(puzzleNamed('openchat'), [records])).toBe(false);
});

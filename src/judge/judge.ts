import type { Value } from '../input/signature.js';
import type { Verdict } from '../puzzles/mistake.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import type { Program } from './program.js';
import { openSession, type Outcome, type Session } from './session.js';

export interface Failure {
  verdict: Verdict;
  args: Value[];
  expected: Value;
  outcome: Outcome;
}

/** Runs a solution on one input, and resolves to nothing if its answer is right. */
export interface Judge {
  /** In a process that other inputs share, which is quick. */
  inPassing(args: Value[], seconds: number): Promise<Failure | undefined>;
  /** In a new process, as Programmers does: nothing is left over, and nothing is warmed up. */
  alone(args: Value[], seconds: number): Promise<Failure | undefined>;
  close(): void;
}

const VERDICTS = {
  returned: 'wrong',
  strange: 'wrong',
  threw: 'crash',
  died: 'crash',
  timeout: 'timeout',
} as const;

export function createJudge(puzzle: Puzzle, program: Program): Judge {
  let session: Session | undefined;
  const close = (): void => {
    session?.close();
    session = undefined;
  };

  const inPassing = async (args: Value[], seconds: number): Promise<Failure | undefined> => {
    session ??= openSession(program);
    const outcome = await session.call(args, seconds);
    if (outcome.kind === 'timeout' || outcome.kind === 'died') close();
    const expected = puzzle.solve(...args).answer;
    const isRight =
      outcome.kind === 'returned' && JSON.stringify(outcome.value) === JSON.stringify(expected);
    return isRight ? undefined : { verdict: VERDICTS[outcome.kind], args, expected, outcome };
  };

  return {
    inPassing,
    alone(args, seconds) {
      close();
      return inPassing(args, seconds);
    },
    close,
  };
}

/** Too long to read on a screen. */
export function isLarge(args: Value[]): boolean {
  return args.some((value) => typeof value === 'object' && value.length > 40);
}

import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Value } from '../input/signature.js';
import type { Verdict } from '../puzzles/mistake.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { Refusal } from '../text/refusal.js';
import { type CodeLanguage, refusals, type Source } from './languages/language.js';
import { openWorkspace, type Running } from './workspace.js';

// A harness is sent a line of JSON arguments, answers `started` once it has read them, and then
// answers how the call went. An answer is a line of JSON after a marker, which tells it from
// anything that the solution prints.

/** How one call of the solution ended. */
type Call =
  | { kind: 'returned'; value: Value }
  // `strange` is a result that JSON cannot hold, such as None or a Set.
  | { kind: 'strange' | 'threw'; text: string }
  | { kind: 'died'; status: string; text: string }
  | { kind: 'timeout' };

type Answer =
  Call | { kind: 'started' | 'noSolution' } | { kind: 'uncompilable' | 'unloadable'; text: string };

export interface Failure {
  verdict: Verdict;
  args: Value[];
  expected: Value;
  call: Call;
}

/** Runs a solution on one input, and resolves to nothing if its answer is right. */
export interface Judge {
  /** In a process that other inputs share, which is quick. */
  inPassing(args: Value[], seconds: number): Promise<Failure | undefined>;
  /** In a new process, as Programmers does: nothing is left over, and nothing is warmed up. */
  alone(args: Value[], seconds: number): Promise<Failure | undefined>;
  close(): void;
}

const START_SECONDS = 60;
const LONGEST_ANSWER = 2 ** 26;
const VERDICTS = {
  returned: 'wrong',
  strange: 'wrong',
  threw: 'crash',
  died: 'crash',
  timeout: 'timeout',
} as const;

export async function openJudge(
  puzzle: Puzzle,
  language: CodeLanguage,
  source: Source,
): Promise<Judge> {
  const workspace = openWorkspace();
  const command = await language.prepare(source, workspace).catch((error: unknown) => {
    workspace.close();
    throw error;
  });
  let harness: Harness | undefined;

  const callSolution = async (args: Value[], seconds: number): Promise<Call> => {
    const marker = randomUUID();
    harness ??= listenTo(workspace.start([...command, marker]), marker);
    harness.send(args);
    const first = await harness.next(START_SECONDS);
    if (first.kind === 'uncompilable') throw new Refusal(refusals.doesNotCompile(first.text));
    if (first.kind === 'died' && first.status === 'ENOENT') {
      throw new Refusal(refusals.notInstalled(command[0], language.needs));
    }
    if (first.kind !== 'started') {
      throw new Refusal(refusals.doesNotStart(command[0], 'text' in first ? first.text : ''));
    }
    const answer = await harness.next(seconds);
    if (answer.kind === 'noSolution') throw new Refusal(language.noSolution);
    if (answer.kind === 'unloadable') throw new Refusal(refusals.doesNotLoad(answer.text));
    if (answer.kind === 'timeout' || answer.kind === 'died') harness = undefined;
    return answer as Call;
  };

  const inPassing = async (args: Value[], seconds: number): Promise<Failure | undefined> => {
    const call = await callSolution(args, seconds);
    const expected = puzzle.solve(...args).answer;
    const isRight =
      call.kind === 'returned' && JSON.stringify(call.value) === JSON.stringify(expected);
    return isRight ? undefined : { verdict: VERDICTS[call.kind], args, expected, call };
  };

  return {
    inPassing,
    alone(args, seconds) {
      harness = undefined;
      return inPassing(args, seconds);
    },
    close: () => workspace.close(),
  };
}

/** Too long to read on a screen. */
export function isLarge(args: Value[]): boolean {
  return args.some((value) => typeof value === 'object' && value.length > 40);
}

interface Harness {
  send(args: Value[]): void;
  next(seconds: number): Promise<Answer>;
}

function listenTo({ child, ended }: Running, marker: string): Harness {
  const answers: Answer[] = [];
  let wake = (): void => {};
  const receive = (answer: Answer): void => {
    answers.push(answer);
    wake();
  };
  readAnswers(child.stdout, marker, receive);
  void ended.then(({ status, errors }) => receive({ kind: 'died', status, text: errors }));

  return {
    send: (args) => child.stdin.write(`${JSON.stringify(args)}\n`),
    async next(seconds) {
      if (answers.length === 0) {
        await new Promise<void>((resolve) => {
          const timer = setTimeout(resolve, seconds * 1000);
          wake = () => resolve(clearTimeout(timer));
        });
      }
      return answers.shift() ?? { kind: 'timeout' };
    },
  };
}

function readAnswers(output: Readable, marker: string, receive: (answer: Answer) => void): void {
  let line = '';
  output.setEncoding('utf8').on('data', (text: string) => {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        if (line.startsWith(marker)) receive(parse(line.slice(marker.length)));
        line = '';
      }
      if (line.length < LONGEST_ANSWER) line += piece;
    }
  });
}

function parse(json: string): Answer {
  try {
    return JSON.parse(json) as Answer;
  } catch {
    // Too long to be right, and so cut short.
    return { kind: 'strange', text: json.slice(json.indexOf(':', json.indexOf(',')) + 1) };
  }
}

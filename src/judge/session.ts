import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Value } from '../input/signature.js';
import { Refusal } from '../text/refusal.js';
import { problems } from './problems.js';
import { spawnTree } from './process-tree.js';
import type { Program } from './program.js';

// One process that runs a harness. It is sent a line of JSON arguments, answers `started` once it
// has read them, and then answers how the call went. An answer is a line of JSON after a marker,
// which tells it from anything that the solution prints.

export type Outcome =
  | { kind: 'returned'; value: Value }
  // `strange` is a result that JSON cannot hold, such as None or a Set.
  | { kind: 'strange' | 'threw'; text: string }
  | { kind: 'died'; status: string; text: string }
  | { kind: 'timeout' };

type Answer =
  | Outcome
  | { kind: 'started' | 'noInterpreter' | 'noSolution' }
  | { kind: 'uncompilable' | 'unloadable'; text: string };

export interface Session {
  call(args: Value[], seconds: number): Promise<Outcome>;
  close(): void;
}

const START_SECONDS = 60;
const LONGEST_ANSWER = 2 ** 26;
const KEPT_ERRORS = 2000;

export function openSession(program: Program): Session {
  const marker = randomUUID();
  const command = program.command(marker);
  const tree = spawnTree(command);
  const { child } = tree;
  const answers: Answer[] = [];
  let wake = (): void => {};
  const receive = (answer: Answer): void => {
    answers.push(answer);
    wake();
  };

  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    errors = (errors + text).slice(-KEPT_ERRORS);
  });
  readAnswers(child.stdout, marker, receive);
  // A broken pipe means that it has ended, which `close` reports.
  child.stdin.on('error', () => {});
  child.on('error', () => receive({ kind: 'noInterpreter' }));
  // Its own children would hold the pipes open.
  child.on('exit', () => tree.kill());
  child.on('close', (status, signal) =>
    receive({ kind: 'died', status: String(signal ?? status), text: errors }),
  );

  const next = async (seconds: number): Promise<Answer> => {
    if (answers.length === 0) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, seconds * 1000);
        wake = () => resolve(clearTimeout(timer));
      });
    }
    return answers.shift() ?? { kind: 'timeout' };
  };

  return {
    async call(args, seconds) {
      child.stdin.write(`${JSON.stringify(args)}\n`);
      const first = await next(START_SECONDS);
      if (first.kind === 'noInterpreter') throw new Refusal(problems.notInstalled(command[0]));
      if (first.kind === 'uncompilable') throw new Refusal(problems.doesNotCompile(first.text));
      if (first.kind !== 'started') throw new Refusal(problems.doesNotStart(command[0], errors));
      const answer = await next(seconds);
      if (answer.kind === 'noSolution') throw new Refusal(problems.noSolution[program.language]);
      if (answer.kind === 'unloadable') throw new Refusal(problems.doesNotLoad(answer.text));
      return answer as Outcome;
    },
    close: () => tree.kill(),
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

import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { z } from 'zod';
import type { Value } from '../input/signature.js';
import type { Ending, Running } from './workspace.js';

// How we talk to a harness. It is sent a marker, and then a line of JSON arguments for each call.
// It answers `started` once it has read them, and then how the call went. An answer is a line of
// JSON after the marker, which tells it from anything that the solution prints. A solution shares
// the harness's process, so no answer is trusted, and the right one is never sent.

const answerShape = z.union([
  z.object({ kind: z.literal('returned'), value: z.custom<Value>((value) => isValue(value)) }),
  // `strange` is a result that JSON cannot hold, such as None or a Set.
  z.object({ kind: z.enum(['strange', 'threw']), text: z.string() }),
  z.object({ kind: z.enum(['uncompilable', 'unloadable']), text: z.string() }),
  z.object({ kind: z.enum(['started', 'noSolution']) }),
]);

export type Answer =
  z.infer<typeof answerShape> | ({ kind: 'ended' } & Ending) | { kind: 'timeout' };

export interface Harness {
  send(args: Value[]): void;
  next(seconds: number): Promise<Answer>;
}

// Both are over twice what the longest right answer needs.
const LONGEST_ANSWER = 2 ** 24;
const MOST_ITEMS = 2 ** 19;
const LONGEST_TEXT = 32_000;
const DEEPEST_LIST = 8;

export function talkTo({ child, ended }: Running): Harness {
  const marker = randomUUID();
  const answers: Answer[] = [];
  let wake = (): void => {};
  const receive = (answer: Answer): void => {
    answers.push(answer);
    wake();
  };
  readLines(child.stdout, (line) => {
    // A call has two answers, and more are a flood.
    if (line.startsWith(marker) && answers.length < 2) receive(parse(line.slice(marker.length)));
  });
  void ended.then((ending) => receive({ kind: 'ended', ...ending }));
  child.stdin.write(`${marker}\n`);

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

/** Unlike `readline`, it cuts short a line that has no end. */
function readLines(output: Readable, receive: (line: string) => void): void {
  let line = '';
  output.setEncoding('utf8').on('data', (text: string) => {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        receive(line);
        line = '';
      }
      if (line.length < LONGEST_ANSWER) line += piece;
    }
  });
}

function parse(json: string): Answer {
  const answer = hasTooManyItems(json) ? undefined : answerShape.safeParse(tryJson(json)).data;
  if (!answer) {
    // Too long or too deep to be right.
    const start = json.indexOf(':', json.indexOf(',')) + 1;
    return { kind: 'strange', text: json.slice(start, start + LONGEST_TEXT) };
  }
  return 'text' in answer ? { ...answer, text: answer.text.slice(0, LONGEST_TEXT) } : answer;
}

/** Parsing millions would take our own memory, and keep the sandbox's watch from its turn. */
function hasTooManyItems(json: string): boolean {
  const marks = /[[{,]/g;
  let count = 0;
  while (count <= MOST_ITEMS && marks.test(json)) count++;
  return count > MOST_ITEMS;
}

function tryJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function isValue(value: unknown, depth = 0): boolean {
  if (!Array.isArray(value)) return typeof value === 'number' || typeof value === 'string';
  return depth < DEEPEST_LIST && value.every((item) => isValue(item, depth + 1));
}

import type { TestContext } from 'vitest';
import { asJson, asText } from '../../src/cli/check-output.js';
import { openJudge } from '../../src/judge/judge.js';
import { languageOfFile } from '../../src/judge/languages/index.js';
import { testSandbox } from '../../src/judge/readiness.js';
import { findFailure, plan, type Trial, trialOf } from '../../src/judge/search.js';
import { puzzleNamed } from '../../src/puzzles/index.js';
import type { Refusal } from '../../src/text/refusal.js';

const toolchains = new Map();
let sandboxFault: ReturnType<typeof testSandbox> | undefined;

export function lacks(what: string, { skip }: TestContext): never {
  if (process.env.CI) throw new Error(`CI must run this test: ${what}`);
  return skip(what);
}

export async function needsSandbox(context: TestContext) {
  const fault = await (sandboxFault ??= testSandbox());
  if (fault) lacks(fault.en, context);
}

interface Options {
  isConfined?: boolean;
  seconds?: number;
  /** The mistakes whose cases come first. */
  mistakes?: string[];
  /** How many tries of the plan follow them. */
  tries?: number;
}

/** The real judge, which is closed when the test ends. Skips if its language is not installed. */
export async function judgeOf(
  context: TestContext,
  puzzle: string,
  path: string,
  text: string,
  { isConfined }: Options = {},
) {
  if (isConfined) await needsSandbox(context);
  const language = languageOfFile({ path, text });
  if (!toolchains.has(language)) toolchains.set(language, language.locate());
  const toolchain = await toolchains
    .get(language)
    .catch((error: Refusal) => lacks(error.grounds.reason.en, context));
  const judge = await openJudge(puzzleNamed(puzzle), {
    language: { ...language, locate: async () => toolchain },
    source: { path, text },
    isConfined,
  });
  context.onTestFinished(() => judge.close());
  return judge;
}

/** A short check from this process. bench/check.ts runs the whole command on every solution. */
export async function briefly(...args: Parameters<typeof judgeOf>) {
  const [, name, , , { seconds = 30, mistakes = [], tries = 25 } = {}] = args;
  const puzzle = puzzleNamed(name);
  const trials: Trial[] = puzzle.mistakes.filter(({ id }) => mistakes.includes(id)).map(trialOf);
  for (const trial of plan(puzzle, { seed: 1 }, () => 0)) {
    if (trials.length === mistakes.length + tries) break;
    trials.push(trial);
  }
  const search = { puzzle, judge: await judgeOf(...args), seconds, now: () => 0, onProgress() {} };
  const result = { ...(await findFailure(search, trials)), puzzle, seed: 1, timeout: seconds };
  return { json: JSON.parse(asJson(result, 'en')), text: asText(result, 'en') };
}

export const refusalOf = (...args: Parameters<typeof briefly>) =>
  briefly(...args).catch((error: Refusal) => error.grounds?.reason.en ?? Promise.reject(error));

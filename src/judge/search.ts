import { isToBlame, type Mistake } from '../puzzles/mistake.js';
import { type Failure, isLarge } from './judge.js';
import type { StageName, Trial } from './plan.js';
import { type Setting, shrink } from './shrink.js';

export interface Search extends Setting {
  onProgress: (stage: StageName | 'shrinking', tries: number) => void;
}

export interface Fault {
  stage: StageName;
  failure: Failure;
  mistake?: Mistake;
  isShrunk?: boolean;
}

export interface Finding {
  tries: number;
  fault?: Fault;
}

const FIRST_LOOK_SECONDS = 2;

export async function findFailure(search: Search, trials: Iterable<Trial>): Promise<Finding> {
  let tries = 0;
  for (const trial of trials) {
    search.onProgress(trial.stage, ++tries);
    const failure = await attempt(search, trial, tries === 1);
    if (!failure) continue;
    const { stage, mistake } = trial;
    // A mistake's case is small already, and a smaller one might show another mistake.
    if (mistake && isToBlame(mistake, failure.verdict)) {
      return { tries, fault: { stage, failure, mistake } };
    }
    search.onProgress('shrinking', tries);
    const simplest = await shrink(search, failure);
    return { tries, fault: { stage, failure: simplest, isShrunk: simplest !== failure } };
  }
  return { tries };
}

/** Only a failure in a process of its own counts, so that no earlier call can be its cause. */
async function attempt(
  { judge, seconds }: Search,
  { args }: Trial,
  isFirst: boolean,
): Promise<Failure | undefined> {
  const mayFail =
    isFirst ||
    isLarge(args) ||
    (await judge.inPassing(args, Math.min(seconds, FIRST_LOOK_SECONDS)));
  return mayFail ? judge.alone(args, seconds) : undefined;
}

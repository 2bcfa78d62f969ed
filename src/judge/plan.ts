import type { Value } from '../input/signature.js';
import type { Mistake } from '../puzzles/mistake.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { seeded } from '../puzzles/random.js';
import { build, isRecipe } from '../puzzles/recipe.js';

export type StageName = 'examples' | 'mistakes' | 'small' | 'large';

export interface Trial {
  stage: StageName;
  args: Value[];
  mistake?: Mistake;
}

const SMALL_INPUTS = 3000;
const SMALL_SECONDS = 6;

/** Every input to try, in order. Each is built when it is reached. */
export function* plan(
  puzzle: Puzzle,
  { seed, generatedOnly }: { seed: number; generatedOnly?: boolean },
  now: () => number,
): Iterable<Trial> {
  const { examples, mistakes } = generatedOnly ? { examples: [], mistakes: [] } : puzzle;
  const cases = (hasRecipe: boolean): Mistake[] =>
    mistakes.filter(({ args }) => args.some(isRecipe) === hasRecipe);

  for (const { args } of examples) yield { stage: 'examples', args };
  yield* cases(false).map(trialOf);
  // A slow solution gets fewer of them rather than a long wait.
  const deadline = now() + SMALL_SECONDS * 1000;
  for (const args of smallInputs(puzzle, seed)) {
    if (now() > deadline) break;
    yield { stage: 'small', args };
  }
  // Only now, since a small failure says more than a large one.
  for (const mistake of cases(true)) yield trialOf(mistake);
  for (const args of puzzle.trials.large?.(seeded(seed)) ?? []) yield { stage: 'large', args };
}

export function trialOf(mistake: Mistake): Trial {
  return { stage: 'mistakes', args: mistake.args.map(build), mistake };
}

/** No input twice. A puzzle with fewer inputs than that, as dice has, runs out of draws. */
function* smallInputs({ trials }: Puzzle, seed: number): Iterable<Value[]> {
  const random = seeded(seed);
  const seen = new Set<string>();
  for (let draw = 0; seen.size < SMALL_INPUTS && draw < 10 * SMALL_INPUTS; draw++) {
    const args = trials.small(random, (draw % 10) + 1);
    const key = JSON.stringify(args);
    if (seen.has(key)) continue;
    seen.add(key);
    yield args;
  }
}

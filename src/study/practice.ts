import { fold } from '../input/pasted.js';
import { readResult } from '../input/read.js';
import type { Value } from '../input/signature.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { seeded } from '../puzzles/random.js';

const UNIT = /(?<=\d) ?(?:점|등|명|회|번|라운드|points?|waves?|presses)/gi;

/** Buttons in old messages hold only the seed: what a seed gives must never change. */
export function questionOf(puzzle: Puzzle, seed: number): Value[] {
  const random = seeded(seed);
  for (;;) {
    const args = puzzle.generate(random);
    if (puzzle.practice.isWorthAsking(args, puzzle.solve(...args).answer)) return args;
  }
}

/** Throws a `Refusal` where the text cannot be read as an answer at all. */
export function isRightAnswer(puzzle: Puzzle, args: Value[], typed: string): boolean {
  const result = puzzle.solve(...args);
  if (puzzle.practice.isRight) return puzzle.practice.isRight(typed, result);
  const given = readResult(puzzle.signature.result, fold(typed).replace(UNIT, ' '));
  return JSON.stringify(given) === JSON.stringify(result.answer);
}

import type { Shape, Value } from '../input/signature.js';
import type { Puzzle } from '../puzzles/puzzle.js';

/** Whether the judge could give these arguments, just as they are spelled. */
export function isLegal({ signature, trials }: Puzzle, args: Value[]): boolean {
  return (
    signature.parameters.every(({ shape }, index) => fits(shape, args[index])) &&
    signature.check?.(args) === undefined &&
    trials.isStrictlyLegal?.(args) !== false
  );
}

function fits(shape: Shape, value: Value): boolean {
  if (typeof value === 'string') return shape.kind === 'word' && shape.spell(value) === value;
  if (typeof value === 'number') {
    return shape.kind === 'integer' && value >= shape.min && value <= shape.max;
  }
  if (shape.kind === 'log') return value.length >= 1 && value.length <= shape.max;
  return (
    shape.kind === 'list' &&
    value.length >= shape.min &&
    value.length <= shape.max &&
    value.every((item) => fits(shape.of, item))
  );
}

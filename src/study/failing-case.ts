import type { Value } from '../input/signature.js';
import type { Section } from '../puzzles/explanation.js';
import { isRecipe, type Mistake, type Recipe } from '../puzzles/mistake.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import type { Language, Localized } from '../text/language.js';
import { literal } from '../text/literal.js';
import { grouped } from '../text/numbers.js';

const en = { rightAnswer: 'Right answer', yours: 'Your answer', mistake: 'Likely mistake' };
const ko: typeof en = { rightAnswer: '정답', yours: '내 결과', mistake: '의심되는 실수' };

/** The headings of a failing case, in Discord and at a terminal. */
export const mistakeWords: Localized<typeof en> = { en, ko };

export function mistakeSection({ name, cause }: Mistake, language: Language): Section {
  return { heading: mistakeWords[language].mistake, lines: [name[language], cause[language]] };
}

/** Each argument as `name = value`, with a large one as its recipe. */
export function describeCase(
  { signature }: Puzzle,
  args: Mistake['args'],
  limit?: number,
): string[] {
  return signature.parameters.map(({ name }, index) => `${name} = ${describe(args[index], limit)}`);
}

function describe(value: Value | Recipe, limit?: number): string {
  if (!isRecipe(value)) return literal(value, limit);
  if (value.kind === 'repeat') return `${literal(value.items)} × ${grouped(value.times)}`;
  if (value.kind === 'lap') return `[1, 2, …, ${value.last}, 1]`;
  return `[[1, -1], [2, -1], …, [${value.rooms - 1}, -1], [-1, -1]]`;
}

import type { Value } from '../input/signature.js';
import type { Section } from '../puzzles/explanation.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { solutionWords } from '../puzzles/words.js';
import { describeCase } from '../study/cases/describe.js';
import { mistakeSection, mistakeWords } from '../study/mistake-words.js';
import type { Language } from '../text/language.js';
import { literal } from '../text/literal.js';
import { shorten } from '../text/shorten.js';
import type { Failure } from './judge.js';
import type { Fault } from './search.js';
import { checkWords } from './words.js';

const SHOWN = 1000;
const SHOWN_OF_LARGE = 160;
const ERROR_LINES = 30;

/** The input, both outputs, the mistake if it is known, and the working. */
export function describeFailure(
  puzzle: Puzzle,
  { failure, mistake, isShrunk }: Fault,
  { timeout, file }: { timeout: number; file?: string },
  language: Language,
): Section[] {
  const { args, outcome } = failure;
  const say = { ...solutionWords[language], ...mistakeWords[language], ...checkWords[language] };
  // A large input is in its file, so that only the start of each list is worth the screen.
  const shown = file ? SHOWN_OF_LARGE : undefined;
  const input = describeCase(puzzle, mistake?.args ?? args, shown);

  const own = (): Section => {
    if (outcome.kind === 'timeout') return { heading: say.yours, lines: [say.stopped(timeout)] };
    if (outcome.kind === 'returned') {
      const lines = [
        literal(outcome.value, shown ?? SHOWN),
        ...hints(outcome.value, failure.expected, language),
      ];
      return { heading: say.yours, lines };
    }
    const lines = errorOf(failure, language)?.split('\n') ?? [outcome.text];
    return {
      heading: outcome.kind === 'strange' ? say.yours : say.error,
      lines: lines.slice(0, ERROR_LINES).map((line) => shorten(line, SHOWN)),
      omitted: Math.max(0, lines.length - ERROR_LINES),
    };
  };

  return [
    {
      heading: isShrunk ? say.shrunkInput : say.input,
      lines: file ? [...input, say.savedIn(file)] : input,
    },
    { heading: say.rightAnswer, lines: [literal(failure.expected, shown)] },
    own(),
    ...(mistake ? [mistakeSection(mistake, language)] : []),
    ...puzzle.explain(args, puzzle.solve(...args), language).sections,
  ];
}

/** The learner's own error. A recursion's repeated frames stand once. */
export function errorOf({ outcome }: Failure, language: Language): string | undefined {
  if (outcome.kind !== 'threw' && outcome.kind !== 'died') return undefined;
  const ending = outcome.kind === 'died' ? [checkWords[language].died(outcome.status)] : [];
  const lines = [...ending, ...outcome.text.split('\n')];
  return lines
    .filter((line, index) => line.trim() && !(/^\s+at /.test(line) && lines.indexOf(line) < index))
    .join('\n');
}

function hints(got: Value, expected: Value, language: Language): string[] {
  const say = checkWords[language];
  const unquoted = (value: Value): string => JSON.stringify(value).replaceAll('"', '');
  if (unquoted(got) === unquoted(expected)) return [say.wrongType];
  if (typeof got !== 'object' || typeof expected !== 'object' || expected.length <= 2) return [];
  const item = (list: readonly Value[], index: number): string =>
    index < list.length ? literal(list[index], 100) : say.nothing;
  let index = 0;
  while (index < expected.length && item(got, index) === item(expected, index)) index++;
  return [say.firstDifference(index, item(got, index), item(expected, index))];
}

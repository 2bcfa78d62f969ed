import type { Value } from '../input/signature.js';
import type { Section } from '../puzzles/explanation.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { solutionWords } from '../puzzles/solution.js';
import { describeCase, mistakeSection, mistakeWords } from '../study/failing-case.js';
import type { Language, Localized } from '../text/language.js';
import { literal } from '../text/literal.js';
import { counted, grouped } from '../text/numbers.js';
import { shorten } from '../text/shorten.js';
import type { Failure } from './judge.js';
import type { Counterexample } from './search.js';

const en = {
  stages: {
    examples: 'official examples',
    mistakes: 'common mistakes',
    small: 'small inputs',
    large: 'large inputs',
    shrinking: 'shrinking the failing input',
  },
  progress: (stage: string, tries: number): string => `Try ${grouped(tries)}: ${stage}…`,
  nothingFound: (tries: number, seed: number): string =>
    `no failing case in ${counted(tries, 'try', 'tries')} (seed ${seed}).`,
  notAProof: 'That is not a proof. Another --seed tries other inputs.',
  verdicts: { wrong: 'wrong answer', crash: 'crash', timeout: 'timeout' },
  foundAt: (tries: number, stage: string, seed: number): string =>
    `on try ${grouped(tries)} (${stage}, seed ${seed})`,
  shrunkInput: 'Input (shrunk from the one that failed first)',
  error: 'Your error',
  stopped: (seconds: number): string => `None: it was stopped after ${counted(seconds, 'second')}.`,
  died: (status: string): string => `The process ended without returning (${status}).`,
  wrongType: 'It looks the same, but the types differ: a number is not a string.',
  firstDifference: (index: number, got: string, expected: string): string =>
    `First difference at index ${grouped(index)}: ${got} instead of ${expected}`,
  nothing: 'nothing',
  savedIn: (path: string): string => `The whole input is in ${path}`,
};

const ko: typeof en = {
  stages: {
    examples: '공식 예제',
    mistakes: '흔한 실수',
    small: '작은 입력',
    large: '큰 입력',
    shrinking: '반례 줄이는 중',
  },
  progress: (stage, tries) => `${grouped(tries)}번째 시도: ${stage}…`,
  nothingFound: (tries, seed) =>
    `${grouped(tries)}번 시도했지만 반례를 찾지 못했습니다(시드 ${seed}).`,
  notAProof: '반례가 없다는 증명은 아닙니다. --seed 값을 바꾸면 다른 입력으로 시도합니다.',
  verdicts: { wrong: '오답', crash: '런타임 에러', timeout: '시간 초과' },
  foundAt: (tries, stage, seed) => `(${grouped(tries)}번째 시도, ${stage}, 시드 ${seed})`,
  shrunkInput: '입력 (처음 찾은 반례를 줄인 것)',
  error: '오류 내용',
  stopped: (seconds) => `없음: ${grouped(seconds)}초 안에 끝나지 않아 중단했습니다.`,
  died: (status) => `값을 반환하지 않고 프로세스가 종료되었습니다(${status}).`,
  wrongType: '모양은 같지만 타입이 다릅니다. 숫자와 문자열은 서로 다른 값입니다.',
  firstDifference: (index, got, expected) =>
    `인덱스 ${grouped(index)}에서 처음 다릅니다: 내 결과 ${got}, 정답 ${expected}`,
  nothing: '없음',
  savedIn: (path) => `전체 입력을 저장한 파일: ${path}`,
};

export const checkWords: Localized<typeof en> = { en, ko };

const SHOWN = 1000;
const SHOWN_OF_LARGE = 160;
const ERROR_LINES = 30;

/** The input, both outputs, the mistake if it is known, and the working. */
export function describeFailure(
  puzzle: Puzzle,
  { failure, mistake, isShrunk }: Counterexample,
  { timeout, file }: { timeout: number; file?: string },
  language: Language,
): Section[] {
  const { args, call } = failure;
  const say = { ...solutionWords[language], ...mistakeWords[language], ...checkWords[language] };
  // A large input is in its file, so that only the start of each list is worth the screen.
  const shown = file ? SHOWN_OF_LARGE : undefined;
  const input = describeCase(puzzle, mistake?.args ?? args, shown);

  const own = (): Section => {
    if (call.kind === 'timeout') return { heading: say.yours, lines: [say.stopped(timeout)] };
    if (call.kind === 'returned') {
      const lines = [
        literal(call.value, shown ?? SHOWN),
        ...hints(call.value, failure.expected, language),
      ];
      return { heading: say.yours, lines };
    }
    const lines = errorOf(failure, language)?.split('\n') ?? [call.text];
    return {
      heading: call.kind === 'strange' ? say.yours : say.error,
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
export function errorOf({ call }: Failure, language: Language): string | undefined {
  if (call.kind !== 'threw' && call.kind !== 'died') return undefined;
  const ending = call.kind === 'died' ? [checkWords[language].died(call.status)] : [];
  const lines = [...ending, ...call.text.split('\n')];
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

import type { Value } from '../input/signature.js';
import { puzzleNamed, puzzles } from '../puzzles/index.js';
import { build, type Verdict } from '../puzzles/mistake.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { describeSolution, type Solution } from '../puzzles/solution.js';
import type { Language, Phrase } from '../text/language.js';
import { Refusal } from '../text/refusal.js';

// The line that a snippet prints: KOTEBOT|dart|edition|37|!TypeError|#1234|T|END.
// A cell is a result as JSON, `!` and an exception's name, `#` and the digest of a result that is
// long or not plain ASCII, or `T` for a case that ran out of time, after which none is run.

export const PLAIN_CELL = '[!-{]{1,60}';
export const CASE_SECONDS = 5;

/** The edition changes with the cases, so that an old snippet's line is not misread. */
export function opening({ name, mistakes }: Puzzle): string[] {
  const edition = digest(JSON.stringify(mistakes.map(({ args }) => args))) % 36 ** 4;
  return ['KOTEBOT', name, edition.toString(36)];
}

export function cellOf(answer: Value): string {
  const json = JSON.stringify(answer);
  return new RegExp(`^${PLAIN_CELL}$`).test(json) ? json : `#${digest(json)}`;
}

/** How a case failed, given that its cell is not the right one. */
export function verdictOf(cell: string): Verdict {
  if (cell === 'T') return 'timeout';
  return cell.startsWith('!') ? 'crash' : 'wrong';
}

/** Java's `String.hashCode`, unsigned: one line in each of the languages. */
function digest(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (hash * 31 + text.charCodeAt(index)) >>> 0;
  }
  return hash;
}

/** The cells of the last whole line for this puzzle, among whatever else a console held. */
export function readCells(puzzle: Puzzle, pasted: string): string[] {
  // No cell has white space, so a line that was wrapped or run together reads the same.
  const text = pasted
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/[“”]/g, '"');
  const [start, name, edition] = opening(puzzle);
  const lines = text
    .split(`${start}|`)
    .slice(1)
    .map((line) => {
      const [name, edition, ...rest] = line.split('|');
      const end = rest.findIndex((cell) => cell.startsWith('END'));
      return { name, edition, cells: rest.slice(0, Math.max(0, end)) };
    });
  const own = lines.filter((line) => line.name === name);
  const { length } = puzzle.mistakes;
  const whole = own.findLast(
    ({ cells, ...line }) =>
      line.edition === edition &&
      !cells.includes('') &&
      (cells.length === length || (cells.length < length && cells.at(-1) === 'T')),
  );
  if (whole) return whole.cells;

  if (own.some((line) => line.edition !== edition && line.cells.length > 0)) {
    throw new Refusal(refusals.outdated);
  }
  const other = puzzles.find((one) => lines.some((line) => line.name === one.name));
  if (other && own.length === 0) throw new Refusal(refusals.otherPuzzle(other, puzzle));
  if (lines.length === 0 && text.includes(`"${start}","`)) throw new Refusal(refusals.codePasted);
  throw new Refusal(lines.length > 0 || text.includes('|END') ? refusals.cutOff : refusals.noLine);
}

export interface Comparison {
  /** The indexes of the cases whose result is not the right one. */
  differing: number[];
  /** The first of them, solved. */
  solution?: Solution;
}

/** For a worker thread, since some cases are large. */
export function compareCases(request: {
  puzzle: string;
  cells: string[];
  language: Language;
}): Comparison {
  const { cells, language } = request;
  const puzzle = puzzleNamed(request.puzzle);
  const comparison: Comparison = { differing: [] };
  for (const [index, cell] of cells.entries()) {
    const args = puzzle.mistakes[index].args.map(build);
    const result = puzzle.solve(...args);
    if (cell.replace(/^-0$/, '0') === cellOf(result.answer)) continue;
    comparison.differing.push(index);
    comparison.solution ??= describeSolution(puzzle, { args, warnings: [] }, result, language);
  }
  return comparison;
}

const refusals = {
  noLine: {
    en: 'There is no line that starts with KOTEBOT in what you pasted. If the run printed none, look for an error in its output, and check that the whole snippet is in the same file as your solution.',
    ko: '붙여 넣은 내용에 KOTEBOT 결과 줄이 없습니다. 출력에도 없다면 오류 메시지가 있는지, /cases 명령으로 받은 코드 전체를 풀이와 같은 파일에 붙여 넣었는지 확인해 주세요.',
  },
  codePasted: {
    en: 'That is the snippet itself. Run it beside your solution, and paste what it prints.',
    ko: '출력이 아니라 코드를 붙여 넣으셨습니다. 풀이와 함께 실행한 뒤 출력된 내용을 붙여 넣어 주세요.',
  },
  cutOff: {
    en: 'The line of results is cut off. Copy all of it, from KOTEBOT to END.',
    ko: '결과 줄이 잘려 있습니다. KOTEBOT부터 END까지 모두 복사해 주세요.',
  },
  outdated: {
    en: 'That line is from an older snippet, whose cases have since changed. Get a new one with /cases.',
    ko: '케이스가 바뀌기 전의 코드에서 나온 결과입니다. /cases 명령으로 코드를 새로 받아 주세요.',
  },
  otherPuzzle: (pasted: Puzzle, wanted: Puzzle): Phrase => ({
    en: `That is the output for ${pasted.title.en} (${pasted.name}), but this form is for ${wanted.title.en} (${wanted.name}).`,
    ko: `${pasted.title.ko}(${pasted.name}) 문제의 출력입니다. 이 입력 창은 ${wanted.title.ko}(${wanted.name}) 문제용입니다.`,
  }),
};

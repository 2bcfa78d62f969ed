import type { Value } from '../../input/signature.js';
import { puzzles } from '../../puzzles/index.js';
import type { Verdict } from '../../puzzles/mistake.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { Refusal } from '../../text/refusal.js';
import { problems } from './problems.js';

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
    throw new Refusal(problems.outdated);
  }
  const other = puzzles.find((one) => lines.some((line) => line.name === one.name));
  if (other && own.length === 0) throw new Refusal(problems.otherPuzzle(other, puzzle));
  if (lines.length === 0 && text.includes(`"${start}","`)) throw new Refusal(problems.codePasted);
  throw new Refusal(lines.length > 0 || text.includes('|END') ? problems.cutOff : problems.noLine);
}

import type { Value } from '../../input/signature.js';
import { isRecipe, type Recipe } from '../../puzzles/mistake.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { CASE_SECONDS, opening, PLAIN_CELL } from '../cases.js';

export const javascript = {
  name: 'JavaScript',
  extension: 'js',
  command: 'node solution.js',
  write,
};

/** For each case it runs the part of its own file that is above it, so that globals start afresh. */
function write(puzzle: Puzzle): string {
  const cases = puzzle.mistakes.map(({ args }) => `() => [${args.map(spell).join(', ')}],`);
  return `;(function kotebot() {
  const cases = [
    ${cases.join('\n    ')}
  ];
  const load = process.getBuiltinModule || require, log = console.log;
  let fresh = () => solution;
  try {
    const file = typeof __filename == "string" ? __filename : process.argv[1];
    const [above, below] = load("fs").readFileSync(file, "utf8").split(";(function kotebot");
    if (below) fresh = Function("require", "module", "exports", above + "\\n;return solution");
  } catch {}
  const line = ${JSON.stringify(opening(puzzle))};
  console.log = () => {};
  for (const make of cases) {
    try {
      const run = () => fresh(load, {}, {})(...make());
      const value = load("vm").runInNewContext("run()", { run }, { timeout: ${CASE_SECONDS * 1000} });
      const text = "" + JSON.stringify(value, (_, v) => typeof v == "bigint" ? Number(v) : ArrayBuffer.isView(v) ? [...v] : v);
      let digest = 0;
      for (let i = 0; i < text.length; i++) digest = (digest * 31 + text.charCodeAt(i)) >>> 0;
      line.push(/^${PLAIN_CELL}$/.test(text) ? text : "#" + digest);
    } catch (error) {
      const late = error?.code == "ERR_SCRIPT_EXECUTION_TIMEOUT";
      line.push(late ? "T" : "!" + (error?.name || "Error"));
      if (late) break;
    }
  }
  console.log = log;
  console.log(line.join("|") + "|END");
})();`;
}

function spell(value: Value | Recipe): string {
  if (!isRecipe(value)) return JSON.stringify(value);
  if (value.kind === 'repeat') {
    return `Array(${value.times}).fill(${JSON.stringify(value.items)}).flat()`;
  }
  return value.kind === 'lap'
    ? `Array.from({ length: ${value.last + 1} }, (_, i) => i % ${value.last} + 1)`
    : `Array.from({ length: ${value.rooms} }, (_, i) => [i < ${value.rooms - 1} ? i + 1 : -1, -1])`;
}

import type { Value } from '../../input/signature.js';
import { isRecipe, type Recipe } from '../../puzzles/mistake.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { CASE_SECONDS, opening, PLAIN_CELL } from '../cases.js';

export const python = { name: 'Python', extension: 'py', command: 'python3 solution.py', write };

/**
 * For each case it runs the part of its own file that is above it, so that globals start afresh.
 * Before Python 3.11, deep recursion on an ordinary stack ends the process, and no line is printed.
 */
function write(puzzle: Puzzle): string {
  const cases = puzzle.mistakes.map(({ args }) => `lambda: [${args.map(spell).join(', ')}],`);
  return `def _kotebot():
  import json, os, re, sys, threading
  cases = [
    ${cases.join('\n    ')}
  ]
  def run(case, cell):
    try:
      scope = globals()
      if above:
        scope = {"__name__": __name__ + "_"}
        sys.modules[scope["__name__"]] = sys.modules.get(__name__)
        exec(above, scope)
      value = scope["solution"](*case())
      text = json.dumps(value, ensure_ascii=False, separators=",:", default=lambda v: v.tolist() if hasattr(v, "tolist") else repr(v))
      text, digest = re.sub(r"\\.0\\b", "", text), 0
      for letter in text: digest = (digest * 31 + ord(letter)) % 2**32
      cell[0] = text if re.fullmatch("${PLAIN_CELL}", text) else "#%d" % digest
    except BaseException as error:
      cell[0] = "!" + type(error).__name__
  try:
    with open(__file__, "rb") as file: above = file.read().split(b"def _kotebot")[0]
  except Exception: above = None
  line, out = ${JSON.stringify(opening(puzzle))}, sys.stdout
  sys.stdout = open(os.devnull, "w", encoding="utf-8")
  threading.stack_size(255 << 20)
  for case in cases:
    cell = ["T"]
    thread = threading.Thread(target=run, args=(case, cell), daemon=True)
    thread.start()
    thread.join(${CASE_SECONDS})
    line += cell
    if line[-1] == "T": break
  else: sys.stdout = out
  out.write("\\n" + "|".join(line) + "|END\\n")
  out.flush()
_kotebot()`;
}

function spell(value: Value | Recipe): string {
  if (!isRecipe(value)) return JSON.stringify(value);
  if (value.kind === 'repeat') return `${JSON.stringify(value.items)} * ${value.times}`;
  if (value.kind === 'lap') return `[*range(1, ${value.last + 1}), 1]`;
  return `[[i, -1] for i in range(1, ${value.rooms})] + [[-1, -1]]`;
}

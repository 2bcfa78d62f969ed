import { puzzles } from '../puzzles/index.js';
import type { Puzzle } from '../puzzles/puzzle.js';

/** Code as it was sent. Its label is a file's extension or a code block's tag, and may be empty. */
export interface Code {
  label: string;
  text: string;
}

const CODE_BLOCK = /```(?:([\w+#]+)[ \t]*\r?\n|\r?\n)?([^]*?)```/g;
const DEFINITION = /\bsolution\s*(\([^()]{0,300}\)\s*(:|\{|->|throws)|=)|^export default/m;
const DECLARATION =
  /^(?:(?:def|class|function|fun|const|struct|import|from) \w|#include|\w+ \w+\(.*\) *\{)/;
const MENTION = /\bsolution\(/;
const PARAMETERS = /\bsolution\s*(?:=\s*(?:function\s*)?)?\(([^()]{1,300})\)/g;

/** The code blocks of a message, or all of it if it has none. */
export function codeIn(typed: string): Code[] {
  // Blogs indent with spaces that no compiler takes.
  const message = typed.replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length));
  const blocks = [...message.matchAll(CODE_BLOCK)].map(([, label = '', text]) => ({ label, text }));
  if (blocks.length > 0) return withHelpers(blocks);
  const [, outside = '', inline = ''] = /^([^`]*)`([^`]+)`[^`]*$/.exec(message) ?? [];
  const isInline = DEFINITION.test(inline) && !DEFINITION.test(outside);
  return [{ label: '', text: isInline ? inline : message }];
}

/** A solution's helpers may stand in blocks of their own, unlike a part of it that is quoted again. */
function withHelpers(blocks: Code[]): Code[] {
  const [solution, ...others] = solutionsAmong(blocks);
  if (!solution || others.length > 0) return blocks;
  const isHelper = ({ label, text }: Code): boolean =>
    label === solution.label && DECLARATION.test(text) && !solution.text.includes(text.trim());
  const texts = blocks
    .filter((it) => it === solution || isHelper(it))
    .map(({ text }) => text.trimEnd());
  return [{ ...solution, text: texts.join('\n') }];
}

/** Those that define `solution`. Failing that, those that mention it: a typo needs its compiler. */
export function solutionsAmong(codes: Code[]): Code[] {
  const defining = codes.filter(({ text }) => DEFINITION.test(text));
  return defining.length > 0 ? defining : codes.filter(({ text }) => MENTION.test(text));
}

/** By its parameters, which most people leave as Programmers named them. */
export function guessPuzzle(text: string): Puzzle | undefined {
  const lists = [...text.matchAll(PARAMETERS)].map(([, list]) => list.split(','));
  const likely = puzzles.filter(({ signature: { parameters } }) =>
    lists.some(
      (list) =>
        list.length === parameters.length &&
        parameters.every(({ name }, index) => list[index].split(/\W+/).includes(name)),
    ),
  );
  return likely.length === 1 ? likely[0] : undefined;
}

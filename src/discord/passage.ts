import { solutionWords } from '../puzzles/words.js';
import { codeBlock, escapeMarkdown, inlineCode } from '../text/escape.js';
import type { Language } from '../text/language.js';
import { renderWithin } from '../text/shorten.js';

export interface Passage {
  lines: string[];
  /** How many more lines there would be, were the list not cut short already. */
  omitted?: number;
  /** `text` unless given. Only `markdown` is not escaped: it is for lines that the bot composed. */
  style?: keyof typeof STYLES;
}

const STYLES = {
  text: escapeMarkdown,
  code: (text: string): string => text.split('\n').map(inlineCode).join('\n'),
  block: codeBlock,
  markdown: (text: string): string => text,
};

// Discord refuses a field that is empty or all white space.
const BLANK = '\u200b';

/** As many whole lines as fit in `limit`, then a count of the rest. */
export function renderPassage(
  { lines, omitted = 0, style = 'text' }: Passage,
  limit: number,
  language: Language,
): string {
  const countAfter = (shown: number): string => {
    const rest = lines.length - shown + omitted;
    return rest > 0 ? `\n${solutionWords[language].more(rest)}` : '';
  };
  let shown = 0;
  for (let length = 0; shown < lines.length && length <= limit; shown++) {
    length += lines[shown].length + 1;
  }
  for (; shown > 1; shown--) {
    const text = STYLES[style](lines.slice(0, shown).join('\n')) + countAfter(shown);
    if (text.length <= limit) return text.trim() ? text : BLANK;
  }
  const count = countAfter(1);
  const text = renderWithin(lines[0], limit - count.length, STYLES[style]) + count;
  return text.trim() ? text : BLANK;
}

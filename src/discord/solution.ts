import { puzzleNamed } from '../puzzles/index.js';
import type { Answered } from '../puzzles/solution.js';
import { solutionWords } from '../puzzles/words.js';
import type { Language } from '../text/language.js';
import type { Message } from './message.js';
import { words } from './words.js';

export function solutionMessage({ solution, file }: Answered, language: Language): Message {
  const say = solutionWords[language];
  const { comparison, warnings } = solution;
  return {
    card: {
      title: `${puzzleNamed(solution.puzzle).title[language]}: ${solution.headline}`,
      tone: warnings.length > 0 || comparison?.matches === false ? 'warning' : 'plain',
      description: comparison && {
        lines: [(comparison.matches ? say.matches : say.differs)(comparison.expected)],
      },
      fields: [
        { heading: say.answer, lines: [solution.answer], style: 'code' },
        { heading: say.input, lines: solution.input, style: 'code' },
        { heading: say.warnings, lines: warnings },
        ...solution.sections,
      ],
      footer: file && words[language].wholeAnswerIn(file.name),
    },
    files: file && [file],
  };
}

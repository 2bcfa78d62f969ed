import type { Section } from '../puzzles/explanation.js';
import { solutionWords } from '../puzzles/solution.js';
import { printable } from '../text/escape.js';
import type { Language } from '../text/language.js';

/** Sections as indented paragraphs, safe to print at a terminal. */
export function formatSections(sections: Section[], language: Language): string {
  const paragraphs = sections
    .filter(({ lines }) => lines.length > 0)
    .map(({ heading, lines, omitted }) => {
      const more = omitted ? [solutionWords[language].more(omitted)] : [];
      return [heading, ...lines, ...more].join('\n  ');
    });
  return printable(paragraphs.join('\n\n'));
}

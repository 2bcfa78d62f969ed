import { type Button, componentId } from '../../discord/buttons.js';
import type { Card, Field } from '../../discord/card.js';
import type { Message } from '../../discord/message.js';
import { isToBlame, type Mistake } from '../../puzzles/mistake.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { build, isRecipe } from '../../puzzles/recipe.js';
import { solutionWords } from '../../puzzles/words.js';
import type { Comparison } from '../../study/cases/compare.js';
import { describeCase } from '../../study/cases/describe.js';
import { CASE_SECONDS, verdictOf } from '../../study/cases/line.js';
import { snippets } from '../../study/cases/snippet.js';
import { type CodeLanguage, LANGUAGE_NAMES } from '../../study/languages.js';
import { mistakeSection, mistakeWords } from '../../study/mistake-words.js';
import { escapeMarkdown, inlineCode } from '../../text/escape.js';
import type { Language } from '../../text/language.js';
import { literal } from '../../text/literal.js';
import { shorten } from '../../text/shorten.js';
import { words } from './words.js';

const SHOWN_ANSWER = 150;
const EXTENSIONS = { python: 'py', javascript: 'js', java: 'java' };

/** The description is the snippet alone, and a file repeats it: a phone selects no part of a text. */
export function casesMessage(puzzle: Puzzle, code: CodeLanguage, language: Language): Message {
  const say = words[language];
  const snippet = snippets[code](puzzle);
  const file = `kotebot-${puzzle.name}.${EXTENSIONS[code]}.txt`;
  return {
    card: {
      title: `${puzzle.title[language]}: ${say.title(puzzle.mistakes.length, LANGUAGE_NAMES[code])}`,
      description: { lines: [`\`\`\`${code}\n${snippet}\n\`\`\``], style: 'markdown' },
      fields: [
        { heading: say.stepsHeading, lines: say.steps(code), style: 'markdown' },
        ...puzzle.mistakes.map((mistake, index) => caseField(puzzle, mistake, index, language)),
      ],
      footer: say.onAPhone,
    },
    files: [{ name: file, bytes: Buffer.from(`${snippet}\n`) }],
    buttons: [[pasteButton(puzzle, say.paste)]],
  };
}

function caseField(puzzle: Puzzle, mistake: Mistake, index: number, language: Language): Field {
  const { name, cause, args } = mistake;
  const input = inlineCode(describeCase(puzzle, args).join(', '));
  // A large case is solved only in a worker, once someone's result for it is in.
  const answer = args.some(isRecipe) ? undefined : puzzle.solve(...args.map(build)).answer;
  const shown = answer === undefined ? input : `${input} → ${inlineCode(literal(answer))}`;
  return {
    heading: `${index + 1}) ${name[language]}`,
    lines: [escapeMarkdown(cause[language]), shown],
    style: 'markdown',
  };
}

export function comparisonMessage(
  puzzle: Puzzle,
  cells: string[],
  comparison: Comparison,
  language: Language,
): Message {
  const card = comparisonCard(puzzle, cells, comparison, language);
  return {
    card: { ...card, title: `${puzzle.title[language]}: ${card.title}` },
    buttons: [[pasteButton(puzzle, words[language].pasteAgain)]],
    private: true,
  };
}

function comparisonCard(
  puzzle: Puzzle,
  cells: string[],
  { differing, solution }: Comparison,
  language: Language,
): Card {
  const say = { ...solutionWords[language], ...mistakeWords[language], ...words[language] };
  if (!solution) {
    const lines = [say.notAProof(inlineCode(`kotebot check ${puzzle.name} <file>`))];
    return {
      title: say.noneDiffers(cells.length),
      tone: 'good',
      description: { lines, style: 'markdown' },
    };
  }
  const [first] = differing;
  const mistake = puzzle.mistakes[first];
  const marks = puzzle.mistakes.map((_, index) => {
    const mark = differing.includes(index) ? '❌' : '✅';
    return `${index + 1} ${index < cells.length ? mark : '➖'}`;
  });
  const allDiffer = differing.length === puzzle.mistakes.length;
  return {
    title: say.differs(first + 1),
    tone: 'bad',
    description: { lines: [marks.join(' · '), ...(allDiffer ? [say.allDiffer] : [])] },
    fields: [
      { heading: say.input, lines: describeCase(puzzle, mistake.args), style: 'code' },
      {
        heading: say.rightAnswer,
        lines: [shorten(solution.answer, SHOWN_ANSWER)],
        style: 'code',
        inline: true,
      },
      { heading: say.yours, inline: true, ...describeCell(cells[first], language) },
      ...(isToBlame(mistake, verdictOf(cells[first])) ? [mistakeSection(mistake, language)] : []),
      ...solution.sections,
    ],
  };
}

function describeCell(cell: string, language: Language): Pick<Field, 'lines' | 'style'> {
  const say = words[language];
  if (verdictOf(cell) === 'timeout') return { lines: [say.tooSlow(CASE_SECONDS)] };
  if (verdictOf(cell) === 'crash') return { lines: [say.threw(cell.slice(1))] };
  return cell.startsWith('#') ? { lines: [say.digestOnly] } : { lines: [cell], style: 'code' };
}

function pasteButton({ name }: Puzzle, label: string): Button {
  return { label, id: componentId('cases', name), style: 'primary' };
}

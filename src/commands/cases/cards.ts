import type { Card, Field } from '../../discord/card.js';
import type { Button } from '../../discord/components.js';
import { componentId } from '../../discord/ids.js';
import type { Message } from '../../discord/message.js';
import { build, isRecipe, isToBlame, type Mistake } from '../../puzzles/mistake.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { solutionWords } from '../../puzzles/solution.js';
import { CASE_SECONDS, type Comparison, verdictOf } from '../../study/cases.js';
import { describeCase, mistakeSection, mistakeWords } from '../../study/failing-case.js';
import { snippets } from '../../study/snippets/index.js';
import { escapeMarkdown, inlineCode } from '../../text/escape.js';
import type { Language, Localized } from '../../text/language.js';
import { literal } from '../../text/literal.js';
import { shorten } from '../../text/shorten.js';
import { puzzleField } from '../command.js';

const en = {
  title: (count: number, code: string): string => `${count} common mistakes to rule out (${code})`,
  stepsHeading: 'Try them on your solution',
  steps: (code: string): string[] => [
    code === 'java'
      ? '1. Paste the code above inside `class Solution`, before its last `}`. Leave out the last line if you have a `main`.'
      : '1. Paste the code above at the end of your file, below `solution`.',
    `2. Press Run on Programmers, or run ${inlineCode(snippets[code].command)}.`,
    '3. Copy the output and press **Paste the output**. Take the code out before you submit.',
  ],
  onAPhone: 'On a phone, the attached file is the easiest way to copy the code.',
  paste: 'Paste the output',
  pasteAgain: 'Paste another run',
  form: {
    label: 'What the run printed',
    description: 'Other lines do no harm. Only you will see the result.',
  },
  differs: (number: number): string => `case ${number} differs`,
  allDiffer: 'Every case differs, so the cause may be another one. Do the official examples pass?',
  noneDiffers: (count: number): string => `no failing case among these ${count}`,
  notAProof: (command: string): string =>
    `That is not a proof. On your own computer, ${command} tries thousands more.`,
  tooSlow: (seconds: number): string => `None within ${seconds} seconds`,
  threw: (name: string): string => `An error: ${name}`,
  digestOnly: 'A different one (only its digest was printed)',
};

const ko: typeof en = {
  title: (count, code) => `흔한 실수 ${count}가지와 반례 (${code})`,
  stepsHeading: '내 풀이로 실행해 보기',
  steps: (code) => [
    code === 'java'
      ? '1. 위 코드를 `class Solution` 안, 마지막 `}` 앞에 붙여 넣어 주세요. `main` 메서드가 이미 있다면 마지막 줄은 빼 주세요.'
      : '1. 위 코드를 파일 맨 끝, `solution` 함수 아래에 붙여 넣어 주세요.',
    `2. 프로그래머스에서 코드 실행을 누르거나 ${inlineCode(snippets[code].command)} 명령으로 실행해 주세요.`,
    '3. 출력을 복사한 뒤 **출력 붙여 넣기** 버튼을 눌러 주세요. 제출하기 전에는 이 코드를 지워 주세요.',
  ],
  onAPhone: '휴대폰에서는 첨부 파일을 열면 코드를 쉽게 복사할 수 있습니다.',
  paste: '출력 붙여 넣기',
  pasteAgain: '다시 붙여 넣기',
  form: {
    label: '실행 결과로 출력된 내용',
    description: '다른 줄이 섞여 있어도 됩니다. 결과는 본인에게만 보입니다.',
  },
  differs: (number) => `${number}번 케이스의 결과가 다릅니다`,
  allDiffer:
    '모든 케이스가 틀렸으므로 원인은 다른 데 있을 수도 있습니다. 공식 예제부터 확인해 주세요.',
  noneDiffers: (count) => `${count}개 케이스 중에는 반례가 없습니다`,
  notAProof: (command) =>
    `반례가 없다는 증명은 아닙니다. 내 컴퓨터에서 ${command} 명령을 실행하면 수천 개를 더 시도합니다.`,
  tooSlow: (seconds) => `${seconds}초 안에 끝나지 않았습니다`,
  threw: (name) => `런타임 에러: ${name}`,
  digestOnly: '정답과 다른 값 (해시값만 출력되었습니다)',
};

export const words: Localized<typeof en> = { en, ko };

export const pasteId = componentId('cases', { puzzle: puzzleField });

const SHOWN_ANSWER = 150;

/** The description is the snippet alone, and a file repeats it: a phone selects no part of a text. */
export function casesMessage(puzzle: Puzzle, code: string, language: Language): Message {
  const say = words[language];
  const { name, extension } = snippets[code];
  const snippet = snippets[code].write(puzzle);
  const file = `kotebot-${puzzle.name}.${extension}.txt`;
  return {
    card: {
      title: `${puzzle.title[language]}: ${say.title(puzzle.mistakes.length, name)}`,
      description: { lines: [`\`\`\`${code}\n${snippet}\n\`\`\``], style: 'markdown' },
      fields: [
        { heading: say.stepsHeading, lines: say.steps(code), style: 'markdown' },
        ...puzzle.mistakes.map((mistake, index) => caseField(puzzle, mistake, index, language)),
      ],
      footer: say.onAPhone,
    },
    files: [{ name: file, bytes: Buffer.from(`${snippet}\n`) }],
    rows: [[pasteButton(puzzle, say.paste)]],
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
    rows: [[pasteButton(puzzle, words[language].pasteAgain)]],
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

function pasteButton(puzzle: Puzzle, label: string): Button {
  return { label, id: pasteId.of({ puzzle }), style: 'primary' };
}

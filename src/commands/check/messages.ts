import { z } from 'zod';
import type { Field } from '../../discord/card.js';
import type { Button } from '../../discord/components.js';
import type { Form } from '../../discord/form.js';
import { fitsScreen } from '../../discord/height.js';
import { componentId, numberField, snowflakeField } from '../../discord/ids.js';
import type { Message } from '../../discord/message.js';
import type { CheckReport } from '../../judge/check.js';
import { codeLanguages } from '../../judge/languages/index.js';
import type { CodeLanguage } from '../../judge/languages/language.js';
import { checkWords } from '../../judge/report.js';
import { type Section, SHOWN_LINES } from '../../puzzles/explanation.js';
import { puzzles } from '../../puzzles/index.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { Language, Localized, Phrase } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { shorten } from '../../text/shorten.js';
import type { Progress } from '../../workers/checks.js';
import { puzzleField } from '../command.js';

const en = {
  form: {
    code: 'Your code',
    codeHint: 'All that you would submit, up to 4,000 characters. It is not stored.',
    file: 'Or its file',
  },
  questions: { puzzle: 'Which puzzle does this code solve?', language: 'Which language is it in?' },
  checking: 'checking',
  place: (place: number): string => `Waiting: you are number ${place} in the queue.`,
  notRun: 'not checked',
  verdict: 'Verdict',
  passed: (tries: number): string =>
    `It was right on all ${counted(tries, 'input')} tried. That is not a proof: Programmers has tests and time limits of its own.`,
  inputFile: 'The whole input is in input.json, and /solve gives its working.',
  again: 'Check again',
  share: 'Share, without the code',
  shared: (tries: number): string => `Right on all ${counted(tries, 'input')} that /check tried.`,
};

const ko: typeof en = {
  form: {
    code: '내 코드',
    codeHint: '제출할 코드 전체를 4,000자까지 붙여 넣어 주세요. 코드는 저장하지 않습니다.',
    file: '또는 소스 파일',
  },
  questions: { puzzle: '어느 문제의 풀이인가요?', language: '어떤 언어로 작성하셨나요?' },
  checking: '검사 중',
  place: (place) => `대기열 ${place}번째로 기다리고 있습니다.`,
  notRun: '검사하지 못했습니다',
  verdict: '판정',
  passed: (tries) =>
    `시도한 입력 ${grouped(tries)}개를 모두 맞혔습니다. 프로그래머스의 테스트와 제한 시간은 다르므로 정답이라는 보장은 아닙니다.`,
  inputFile: '전체 입력은 input.json에 있고, /solve 명령어로 풀이 과정을 볼 수 있습니다.',
  again: '다시 검사하기',
  share: '코드 없이 결과 공유',
  shared: (tries) => `/check 명령어가 시도한 입력 ${grouped(tries)}개를 모두 맞혔습니다.`,
};

const words: Localized<typeof en> = { en, ko };

const languageField = z.enum(codeLanguages.map(({ id }) => id));

export const ids = {
  form: componentId('check:form', { puzzle: puzzleField, codeLanguage: languageField.optional() }),
  question: componentId('check:ask', {
    key: snowflakeField,
    subject: z.enum(['puzzle', 'language']),
  }),
  again: componentId('check:again', { puzzle: puzzleField }),
  share: componentId('check:share', {
    puzzle: puzzleField,
    codeLanguage: languageField,
    tries: numberField,
  }),
};

interface Subject {
  puzzle: Puzzle;
  codeLanguage: CodeLanguage;
}

// What keeps a reply to about one screen of a phone.
const SHOWN = { lines: 6, leastWorking: 4, compilerLines: 15, characters: 240, besideFile: 70 };

export function codeForm(
  puzzle: Puzzle,
  codeLanguage: string | undefined,
  language: Language,
): Form {
  const { form } = words[language];
  return {
    id: ids.form.of({ puzzle, codeLanguage }),
    title: puzzle.title[language],
    inputs: [
      {
        type: 'text',
        label: form.code,
        description: form.codeHint,
        multiline: true,
        isOptional: true,
      },
      { type: 'file', label: form.file, isOptional: true },
    ],
  };
}

export function questionMessage(
  key: string,
  subject: 'puzzle' | 'language',
  language: Language,
): Message {
  const options =
    subject === 'puzzle'
      ? puzzles.map(({ name, title }) => ({ label: `${name} (${title[language]})`, value: name }))
      : codeLanguages.map(({ id, name }) => ({ label: name, value: id }));
  return {
    card: { title: words[language].questions[subject] },
    rows: [{ id: ids.question.of({ key, subject }), options }],
  };
}

export function progressMessage(subject: Subject, progress: Progress, language: Language): Message {
  const say = { ...checkWords[language], ...words[language] };
  const describe = (): string => {
    if ('place' in progress) return say.place(progress.place);
    if (progress.stage === 'compiling') return say.compiling;
    return say.progress(say.stages[progress.stage], progress.tries);
  };
  return {
    card: { title: titleOf(subject, say.checking, language), description: { lines: [describe()] } },
  };
}

export function resultMessage(subject: Subject, report: CheckReport, language: Language): Message {
  const say = { ...checkWords[language], ...words[language] };
  const { puzzle, codeLanguage } = subject;
  const { verdict, tries, notes, failingCase, working, input } = report;
  const isPass = verdict === 'pass';
  const share = {
    label: say.share,
    id: ids.share.of({ puzzle, codeLanguage: codeLanguage.id, tries }),
  };
  const width = input ? SHOWN.besideFile : SHOWN.characters;
  const withWorking = (lines: number): Message => ({
    card: {
      title: titleOf(subject, say.verdicts[verdict], language),
      tone: isPass ? 'good' : 'bad',
      description: { lines: isPass ? [say.passed(tries)] : notes },
      fields: [
        verdictField(verdict, language),
        ...failingCase.map((section) => compact(cut(section, SHOWN.lines, width))),
        ...working.map((section) => cut(section, lines)),
      ],
    },
    files: input && [{ name: 'input.json', bytes: input, note: say.inputFile }],
    rows: [[againButton(puzzle, language), ...(isPass ? [share] : [])]],
  });
  let lines = SHOWN_LINES;
  while (lines > SHOWN.leastWorking && !fitsScreen(withWorking(lines))) lines--;
  return withWorking(lines);
}

/** A reason's first line is ours, and the rest quotes a compiler or the learner's own error. */
export function notRunMessage(subject: Subject, reason: Phrase, language: Language): Message {
  const [heading, ...quoted] = reason[language].split('\n');
  const title = titleOf(subject, words[language].notRun, language);
  const body =
    quoted.length > 0
      ? { fields: [cut({ heading, lines: quoted, style: 'block' }, SHOWN.compilerLines)] }
      : { description: { lines: [heading] } };
  return {
    card: { title, tone: 'warning', ...body },
    rows: [[againButton(subject.puzzle, language)]],
  };
}

export function sharedMessage(
  author: string,
  subject: Subject,
  tries: number,
  language: Language,
): Message {
  return {
    card: {
      author,
      title: titleOf(subject, checkWords[language].verdicts.pass, language),
      tone: 'good',
      description: { lines: [words[language].shared(tries)] },
      fields: [verdictField('pass', language)],
    },
  };
}

export function againButton(puzzle: Puzzle, language: Language): Button {
  return { label: words[language].again, id: ids.again.of({ puzzle }), style: 'primary' };
}

function titleOf({ puzzle, codeLanguage }: Subject, state: string, language: Language): string {
  return `${puzzle.title[language]} (${codeLanguage.name}): ${state}`;
}

function verdictField(verdict: CheckReport['verdict'], language: Language): Field {
  return { heading: words[language].verdict, lines: [verdict], style: 'code' };
}

/** One line needs no block around it. */
function compact(field: Field): Field {
  return field.style === 'block' && field.lines.length === 1 ? { ...field, style: 'code' } : field;
}

function cut(
  { lines, omitted = 0, ...section }: Section,
  most: number,
  width = SHOWN.characters,
): Field {
  const shown = lines
    .slice(0, most)
    .map((line) => (section.style === 'block' ? shorten(line, width) : line));
  return { ...section, lines: shown, omitted: omitted + lines.length - shown.length };
}

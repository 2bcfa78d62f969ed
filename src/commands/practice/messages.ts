import { type Button, componentId } from '../../discord/buttons.js';
import type { Form } from '../../discord/form.js';
import type { Message } from '../../discord/message.js';
import type { Value } from '../../input/signature.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { Language } from '../../text/language.js';
import { hintButton } from '../help/messages.js';
import { words } from './words.js';

export interface Question {
  puzzle: Puzzle;
  seed: number;
  args: Value[];
}

export function questionMessage(question: Question, language: Language): Message {
  const say = words[language];
  const { puzzle, args } = question;
  const { answer, hint, rules, working, another } = buttonsFor(question, language);
  return {
    card: {
      title: say.title(puzzle.title[language]),
      description: { lines: [puzzle.practice.task[language]] },
      fields: puzzle.practice.show(args, language),
      footer: say.footer,
    },
    buttons: [
      [answer, rules, hint],
      [working, another],
    ],
  };
}

/** On a phone the form hides the question, so it repeats what is asked. */
export function answerForm({ puzzle, seed }: Question, language: Language): Form {
  return {
    id: componentId('practice', 'answer', puzzle.name, seed),
    title: puzzle.title[language],
    label: words[language].answer,
    description: puzzle.practice.task[language],
    placeholder: puzzle.practice.answerForm[language],
  };
}

export function gradeMessage(
  question: Question,
  typed: string,
  isRight: boolean,
  language: Language,
): Message {
  const say = words[language];
  const { answer, hint, working, another } = buttonsFor(question, language);
  return {
    card: {
      title: isRight ? say.right : say.wrong,
      tone: isRight ? 'good' : 'bad',
      fields: [{ heading: say.yours, lines: [typed.trim()], style: 'code' }],
    },
    buttons: [
      isRight ? [working, another] : [{ ...answer, label: say.again }, hint, working, another],
    ],
    private: true,
  };
}

export function buttonsFor(
  { puzzle, seed }: Question,
  language: Language,
): Record<'answer' | 'rules' | 'hint' | 'working' | 'another', Button> {
  const say = words[language];
  const { name } = puzzle;
  return {
    answer: {
      label: say.answer,
      id: componentId('practice', 'answer', name, seed),
      style: 'primary',
    },
    rules: { label: say.rules, id: componentId('help', 'show', name) },
    hint: hintButton(puzzle, language),
    working: { label: say.working, id: componentId('practice', 'working', name, seed) },
    another: { label: say.another, id: componentId('practice', 'new', name) },
  };
}

import { submittedText } from '../../discord/form.js';
import { type Interaction, reply, showForm } from '../../discord/send.js';
import { puzzleNamed, puzzles } from '../../puzzles/index.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { seeded } from '../../puzzles/random.js';
import { isRightAnswer, questionOf } from '../../study/practice.js';
import { languageOf } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import type { Command, Context } from '../command.js';
import { ANYWHERE, described, puzzleOption } from '../options.js';
import { presentSolution, replyWithPicture } from '../present.js';
import {
  answerForm,
  buttonsFor,
  gradeMessage,
  type Question,
  questionMessage,
} from './messages.js';
import { words } from './words.js';

export const practice: Command = {
  definition: {
    name: 'practice',
    ...described({
      en: 'Post a small question to solve on paper, graded privately',
      ko: '손으로 풀 수 있는 연습 문제를 내고 비공개로 채점합니다',
    }),
    contexts: ANYWHERE,
    options: [puzzleOption(false)],
  },

  run(interaction, context) {
    const name = interaction.options.getString('puzzle');
    const puzzle = name ? puzzleNamed(name) : seeded(context.nextSeed()).pick(puzzles);
    return ask(interaction, puzzle, context);
  },

  press(interaction, [action, name = '', seed], context) {
    if (action === 'new') return ask(interaction, puzzleNamed(name), context);
    const language = languageOf(interaction.locale);
    const question = recall(name, seed);
    if (action === 'answer') return showForm(interaction, answerForm(question, language));

    const { puzzle, args } = question;
    const { another } = buttonsFor(question, language);
    return presentSolution(
      interaction,
      { puzzle, reading: { args, warnings: [] }, private: true, buttons: [[another]] },
      context,
    );
  },

  submit(interaction, [, name = '', seed]) {
    const question = recall(name, seed);
    const typed = submittedText(interaction);
    const isRight = isRightAnswer(question.puzzle, question.args, typed);
    return reply(
      interaction,
      gradeMessage(question, typed, isRight, languageOf(interaction.locale)),
    );
  },
};

function ask(interaction: Interaction, puzzle: Puzzle, context: Context): Promise<void> {
  const language = languageOf(interaction.locale);
  const seed = context.nextSeed();
  const args = questionOf(puzzle, seed);
  const message = questionMessage({ puzzle, seed, args }, language);
  return replyWithPicture(interaction, message, puzzle.practice.picture?.(args, language), context);
}

function recall(name: string, seed = ''): Question {
  if (!/^\d{1,10}$/.test(seed)) throw new Refusal({ en: words.en.outdated, ko: words.ko.outdated });
  const puzzle = puzzleNamed(name);
  return { puzzle, seed: Number(seed), args: questionOf(puzzle, Number(seed)) };
}

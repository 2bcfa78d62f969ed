import type { Message } from '../discord/message.js';
import { defer, type Interaction, maxFileBytes, reply } from '../discord/reply.js';
import type { Picture } from '../drawing/picture.js';
import type { Reading } from '../input/read.js';
import type { Value } from '../input/signature.js';
import { puzzleNamed } from '../puzzles/index.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { answer, type Answered, solutionWords } from '../puzzles/solution.js';
import { type Language, languageOf, type Phrase } from '../text/language.js';
import type { Run } from '../workers/pool.js';
import type { Context } from './command.js';

export interface Presentation extends Pick<Message, 'private' | 'rows'> {
  puzzle: Puzzle;
  reading: Reading<Value[]>;
  author?: string;
}

const wholeAnswerIn = (name: string): Phrase => ({
  en: `The whole answer is in ${name}.`,
  ko: `전체 정답은 ${name} 파일에 있습니다.`,
});

/** Solves an input of typed size, and replies. */
export async function presentSolution(
  interaction: Interaction,
  { puzzle, reading, author, ...extras }: Presentation,
  context: Context,
): Promise<void> {
  const language = languageOf(interaction.locale);
  const answered = await answer(puzzle, reading, language, maxFileBytes(interaction));
  const { card, files } = solutionMessage(answered, language);
  const message = { card: { ...card, author }, files, ...extras };
  await replyWithPicture(interaction, message, answered.picture, context);
}

/** Only a picture needs a worker, and so a defer. */
export async function replyWithPicture(
  interaction: Interaction,
  message: Message,
  picture: Picture | undefined,
  context: Context,
): Promise<void> {
  if (!picture || maxFileBytes(interaction) === 0) return reply(interaction, message);
  await context.workers.withTurn(interaction.user.id, async (run) => {
    await defer(interaction, message.private ?? false);
    await reply(interaction, { ...message, picture: await drawIfPossible(picture, run, context) });
  });
}

/** The text stands without its picture. */
export async function drawIfPossible(
  picture: Picture,
  run: Run,
  { log }: Context,
): Promise<Message['picture']> {
  try {
    return await run('drawPicture', picture);
  } catch (err) {
    log.error({ err }, 'picture not drawn');
    return undefined;
  }
}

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
      footer: file && wholeAnswerIn(file.name)[language],
    },
    files: file && [file],
  };
}

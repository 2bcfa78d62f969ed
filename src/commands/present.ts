import type { Message } from '../discord/message.js';
import { defer, type Interaction, maxFileBytes, reply } from '../discord/send.js';
import { solutionMessage } from '../discord/solution.js';
import type { Picture } from '../drawing/picture.js';
import type { Reading } from '../input/read.js';
import type { Value } from '../input/signature.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { answer } from '../puzzles/solution.js';
import { languageOf } from '../text/language.js';
import type { Run } from '../workers/pool.js';
import type { Context } from './command.js';

export interface Presentation extends Pick<Message, 'private' | 'buttons'> {
  puzzle: Puzzle;
  reading: Reading<Value[]>;
  author?: string;
}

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

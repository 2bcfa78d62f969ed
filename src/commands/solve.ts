import { ApplicationCommandOptionType } from 'discord.js';
import { defer, reply } from '../discord/reply.js';
import { checkFileSize } from '../input/file-size.js';
import { readInput } from '../input/read.js';
import { languageOf } from '../text/language.js';
import {
  ANYWHERE,
  type Command,
  described,
  onPress,
  privateOption,
  puzzleOption,
} from './command.js';
import { drawIfPossible, presentSolution } from './present.js';
import { inputShownIn, shortReply, workingId } from './solution-card.js';

export const solve: Command = {
  definition: {
    name: 'solve',
    ...described({
      en: 'Solve a puzzle whose input is in a file',
      ko: '파일에 담긴 입력으로 문제를 풉니다',
    }),
    contexts: ANYWHERE,
    options: [
      puzzleOption(true),
      {
        type: ApplicationCommandOptionType.Attachment,
        name: 'file',
        ...described({
          en: 'A text file with the input, up to 25 MiB',
          ko: '입력이 담긴 텍스트 파일 (25 MiB 이하)',
        }),
        required: true,
      },
      privateOption,
    ],
  },
  async run(interaction, context) {
    const { workers, download, nextSeed } = context;
    const { options, user, locale } = interaction;
    const file = options.getAttachment('file', true);
    const language = languageOf(locale);
    checkFileSize(file.size);
    await workers.withTurn(user.id, async (run, waitForRoom) => {
      await defer(interaction, options.getBoolean('private') ?? false);
      await waitForRoom(file.size);
      const answered = await run('solveFile', {
        puzzle: options.getString('puzzle', true),
        bytes: await download(file.url),
        seed: nextSeed(),
        language,
        maxFileBytes: interaction.attachmentSizeLimit,
      });
      const picture = answered.picture && (await drawIfPossible(answered.picture, run, context));
      await reply(interaction, shortReply({ ...answered, picture }, language));
    });
  },
  handlers: [
    // Under a short reply, whichever command gave it.
    onPress(workingId, (interaction, { puzzle }, context) => {
      const reading = readInput(puzzle.signature, inputShownIn(interaction.message.embeds));
      const whole = { puzzle, reading, private: true, isWhole: true } as const;
      return presentSolution(interaction, whole, context);
    }),
  ],
};

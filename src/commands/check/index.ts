import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionContextType,
} from 'discord.js';
import { submittedFile, submittedText } from '../../discord/form.js';
import { defer, deferUpdate, reply, showForm, updateRows } from '../../discord/reply.js';
import { codeLanguages, codeLanguageWithId } from '../../judge/languages/index.js';
import { guessPuzzle } from '../../judge/recognise.js';
import { puzzleNamed } from '../../puzzles/index.js';
import { languageOf } from '../../text/language.js';
import {
  type Command,
  described,
  nameOf,
  onPress,
  onSelect,
  onSubmit,
  puzzleOption,
} from '../command.js';
import { againButton, codeForm, ids, sharedMessage } from './messages.js';
import { checkOrAsk, checksOf, readCode, takeWaiting } from './flow.js';

/** Not for user installs, through which anyone could use the host's CPU. */
const contexts = [InteractionContextType.Guild, InteractionContextType.BotDM];

/** The passes that are being shared just now, so that a double tap shares once. */
const sharing = new Set<string>();

export const check: Command = {
  definition: {
    name: 'check',
    ...described({
      en: 'Run your solution, and find an input that it gets wrong',
      ko: '내 풀이를 실행해서 반례를 찾아 줍니다',
    }),
    contexts,
    options: [
      puzzleOption(true),
      {
        type: ApplicationCommandOptionType.Attachment,
        name: 'file',
        ...described({
          en: 'Your source file. Without one, a form opens to paste into',
          ko: '소스 파일. 비워 두면 코드를 붙여 넣는 창이 열립니다',
        }),
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'language',
        ...described({
          en: 'Worked out from the code unless you choose one',
          ko: '고르지 않으면 코드를 보고 판단합니다',
        }),
        choices: codeLanguages.map(({ id, name }) => ({ name, value: id })),
      },
    ],
  },
  async run(interaction, context) {
    const { options, locale } = interaction;
    const puzzle = puzzleNamed(options.getString('puzzle', true));
    const codeLanguage = options.getString('language') ?? undefined;
    const file = options.getAttachment('file');
    checksOf(context, puzzle);
    if (!file) return showForm(interaction, codeForm(puzzle, codeLanguage, languageOf(locale)));
    await defer(interaction, true);
    const code = await readCode(interaction, { files: [file] }, context);
    await checkOrAsk(interaction, { code, puzzle, codeLanguage }, context);
  },
  menu: {
    definition: {
      type: ApplicationCommandType.Message,
      name: 'Check this code',
      name_localizations: { ko: '이 코드 검사하기' },
      contexts,
    },
    async run(interaction, context) {
      checksOf(context);
      await defer(interaction, true);
      const { content, attachments } = interaction.targetMessage;
      const code = await readCode(
        interaction,
        { text: content, files: [...attachments.values()] },
        context,
      );
      await checkOrAsk(interaction, { code, puzzle: guessPuzzle(code.text) }, context);
    },
  },
  handlers: [
    onSubmit(ids.form, async (interaction, { puzzle, codeLanguage }, context) => {
      checksOf(context, puzzle);
      await defer(interaction, true);
      const file = submittedFile(interaction);
      const sent = { text: submittedText(interaction), files: file ? [file] : [] };
      const code = await readCode(interaction, sent, context);
      await checkOrAsk(interaction, { code, puzzle, codeLanguage }, context);
    }),
    onSelect(ids.question, async (interaction, { key, subject }, context) => {
      await deferUpdate(interaction);
      const [choice] = interaction.values;
      const chosen =
        subject === 'puzzle' ? { puzzle: puzzleNamed(choice) } : { codeLanguage: choice };
      await checkOrAsk(interaction, { ...takeWaiting(interaction, key), ...chosen }, context);
    }),
    onPress(ids.again, async (interaction, { puzzle }, context) => {
      checksOf(context, puzzle);
      await showForm(interaction, codeForm(puzzle, undefined, languageOf(interaction.locale)));
    }),
    onPress(ids.share, async (interaction, { puzzle, codeLanguage, tries }) => {
      const { message, locale } = interaction;
      const language = languageOf(locale);
      await deferUpdate(interaction);
      if (sharing.has(message.id)) return;
      sharing.add(message.id);
      try {
        const subject = { puzzle, codeLanguage: codeLanguageWithId(codeLanguage) };
        await updateRows(interaction, [[againButton(puzzle, language)]]);
        await reply(interaction, sharedMessage(nameOf(interaction), subject, tries, language));
      } finally {
        sharing.delete(message.id);
      }
    }),
  ],
};

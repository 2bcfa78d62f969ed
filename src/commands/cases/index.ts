import { ApplicationCommandOptionType } from 'discord.js';
import { submittedText } from '../../discord/form.js';
import { defer, reply, showForm } from '../../discord/reply.js';
import { puzzleNamed } from '../../puzzles/index.js';
import { readCells } from '../../study/cases.js';
import { snippets } from '../../study/snippets/index.js';
import { languageOf } from '../../text/language.js';
import { ANYWHERE, type Command, described, onPress, onSubmit, puzzleOption } from '../command.js';
import { casesMessage, comparisonMessage, pasteId, words } from './cards.js';

export const cases: Command = {
  definition: {
    name: 'cases',
    ...described({
      en: 'The examples pass, but it is wrong? Get cases that catch common mistakes',
      ko: '예제는 맞는데 제출하면 틀리나요? 흔한 실수를 잡아내는 반례를 드립니다',
    }),
    contexts: ANYWHERE,
    options: [
      puzzleOption(true),
      {
        type: ApplicationCommandOptionType.String,
        name: 'language',
        ...described({
          en: 'The language of your solution (default: Python)',
          ko: '풀이에 사용한 언어 (기본값: Python)',
        }),
        choices: Object.entries(snippets).map(([value, { name }]) => ({ name, value })),
      },
    ],
  },

  run(interaction) {
    const { options, locale } = interaction;
    const puzzle = puzzleNamed(options.getString('puzzle', true));
    const code = options.getString('language') ?? 'python';
    return reply(interaction, casesMessage(puzzle, code, languageOf(locale)));
  },

  handlers: [
    onPress(pasteId, (interaction, { puzzle }) => {
      const language = languageOf(interaction.locale);
      const placeholder = `KOTEBOT|${puzzle.name}|…|END`;
      return showForm(interaction, {
        id: pasteId.of({ puzzle }),
        title: puzzle.title[language],
        inputs: [{ type: 'text', ...words[language].form, placeholder, multiline: true }],
      });
    }),
    onSubmit(pasteId, async (interaction, { puzzle }, { workers }) => {
      const language = languageOf(interaction.locale);
      const cells = readCells(puzzle, submittedText(interaction));
      await workers.withTurn(interaction.user.id, async (run) => {
        await defer(interaction, true);
        const comparison = await run('compareCases', { puzzle: puzzle.name, cells, language });
        await reply(interaction, comparisonMessage(puzzle, cells, comparison, language));
      });
    }),
  ],
};

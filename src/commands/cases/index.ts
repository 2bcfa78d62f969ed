import { ApplicationCommandOptionType } from 'discord.js';
import { componentId } from '../../discord/buttons.js';
import { submittedText } from '../../discord/form.js';
import { defer, reply, showForm } from '../../discord/send.js';
import { puzzleNamed } from '../../puzzles/index.js';
import { readCells } from '../../study/cases/line.js';
import { CODE_LANGUAGES, LANGUAGE_NAMES } from '../../study/languages.js';
import { languageOf } from '../../text/language.js';
import type { Command } from '../command.js';
import { ANYWHERE, described, puzzleOption } from '../options.js';
import { casesMessage, comparisonMessage } from './messages.js';
import { words } from './words.js';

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
        choices: CODE_LANGUAGES.map((value) => ({ name: LANGUAGE_NAMES[value], value })),
      },
    ],
  },

  run(interaction) {
    const { options, locale } = interaction;
    const puzzle = puzzleNamed(options.getString('puzzle', true));
    const code = CODE_LANGUAGES.find((one) => one === options.getString('language')) ?? 'python';
    return reply(interaction, casesMessage(puzzle, code, languageOf(locale)));
  },

  press(interaction, [name = '']) {
    const language = languageOf(interaction.locale);
    const puzzle = puzzleNamed(name);
    return showForm(interaction, {
      id: componentId('cases', puzzle.name),
      title: puzzle.title[language],
      ...words[language].form,
      placeholder: `KOTEBOT|${puzzle.name}|…|END`,
      multiline: true,
    });
  },

  async submit(interaction, [name = ''], { workers }) {
    const language = languageOf(interaction.locale);
    const puzzle = puzzleNamed(name);
    const cells = readCells(puzzle, submittedText(interaction));
    await workers.withTurn(interaction.user.id, async (run) => {
      await defer(interaction, true);
      const comparison = await run('compareCases', { puzzle: puzzle.name, cells, language });
      await reply(interaction, comparisonMessage(puzzle, cells, comparison, language));
    });
  },
};

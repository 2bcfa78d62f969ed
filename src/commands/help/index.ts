import { reply, update } from '../../discord/send.js';
import { readInput } from '../../input/read.js';
import { puzzleNamed } from '../../puzzles/index.js';
import { languageOf } from '../../text/language.js';
import type { Command } from '../command.js';
import { ANYWHERE, described, puzzleOption } from '../options.js';
import { presentSolution } from '../present.js';
import { guideMessage, hintsMessage, overviewMessage } from './messages.js';

export const help: Command = {
  definition: {
    name: 'help',
    ...described({
      en: "What Kotebot does, or a puzzle's rules, limits and hints",
      ko: '사용법, 또는 문제의 규칙과 제한 사항, 힌트를 보여 줍니다',
    }),
    contexts: ANYWHERE,
    options: [puzzleOption(false)],
  },

  run(interaction) {
    const language = languageOf(interaction.locale);
    const name = interaction.options.getString('puzzle');
    return reply(
      interaction,
      name ? guideMessage(puzzleNamed(name), language) : overviewMessage(language),
    );
  },

  press(interaction, [action, name = '', hint], context) {
    const language = languageOf(interaction.locale);
    const puzzle = puzzleNamed(name);
    if (action === 'example') {
      const reading = readInput(puzzle.signature, puzzle.typedExample);
      return presentSolution(interaction, { puzzle, reading, private: true }, context);
    }
    if (action !== 'hint') return reply(interaction, guideMessage(puzzle, language));
    // The first hint opens a private message, and the others are added to it.
    return hint === '2' || hint === '3'
      ? update(interaction, hintsMessage(puzzle, Number(hint), language))
      : reply(interaction, hintsMessage(puzzle, 1, language));
  },
};

import { type Button, componentId } from '../../discord/buttons.js';
import type { Message } from '../../discord/message.js';
import { puzzles } from '../../puzzles/index.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { Language } from '../../text/language.js';
import { words } from './words.js';

const LESSONS = 'https://school.programmers.co.kr/learn/courses/30/lessons/';

export function overviewMessage(language: Language): Message {
  const say = words[language];
  const list = puzzles.map(({ name, title }) => `\`/${name}\` ${title[language]}`);
  return {
    card: {
      title: say.title,
      description: { lines: say.intro },
      fields: [
        { heading: say.puzzles, lines: [...list, say.puzzlesNote], style: 'markdown' },
        { heading: say.study, lines: say.studyLines, style: 'markdown' },
        { heading: say.replay, lines: say.replayLines, style: 'markdown' },
      ],
    },
    private: true,
  };
}

export function guideMessage(puzzle: Puzzle, language: Language): Message {
  const say = words[language];
  const { name, title, typedExample, guide, programmersId } = puzzle;
  const bulleted = (lines: string[]): string[] => lines.map((line) => `• ${line}`);
  return {
    card: {
      title: title[language],
      url: LESSONS + programmersId,
      description: { lines: bulleted(guide[language].rules) },
      fields: [
        { heading: say.limits, lines: bulleted(guide[language].limits) },
        { heading: say.example, lines: [`/${name} ${typedExample}`], style: 'code' },
      ],
    },
    buttons: [
      [
        { label: say.runExample, id: componentId('help', 'example', name), style: 'primary' },
        hintButton(puzzle, language),
        { label: say.practice, id: componentId('practice', 'new', name) },
        { label: say.page, url: LESSONS + programmersId },
      ],
    ],
    private: true,
  };
}

export function hintsMessage(puzzle: Puzzle, shown: number, language: Language): Message {
  const say = words[language];
  const { hints } = puzzle.guide[language];
  return {
    card: {
      title: say.hintsTitle(puzzle.title[language], shown),
      fields: hints
        .slice(0, shown)
        .map((hint, index) => ({ heading: say.hintNames[index], lines: [hint] })),
    },
    buttons: shown < hints.length ? [[hintButton(puzzle, language, shown + 1)]] : [],
    private: true,
  };
}

export function hintButton({ name }: Puzzle, language: Language, hint = 1): Button {
  const say = words[language];
  return {
    label: hint === 1 ? say.hint : say.nextHint,
    id: componentId('help', 'hint', name, hint),
  };
}

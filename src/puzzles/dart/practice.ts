import type { DartResult } from '../../solvers/dart.js';
import type { Practice } from '../puzzle.js';
import type { DartArgs } from './signature.js';
import { words } from './words.js';

export const practice: Practice<DartArgs, DartResult> = {
  task: { en: 'What is the total score?', ko: '총점은 몇 점일까요?' },
  answerForm: { en: 'One number', ko: '숫자 하나' },
  // A star that reaches back and a negation, with no cube too large for the head.
  isWorthAsking: ([game]) =>
    /[SDT].*[SDT]\*/.test(game) && game.includes('#') && !/[06-9]T|(?<!1)0/.test(game),
  show: ([game], language) => [{ heading: words[language].game, lines: [game], style: 'block' }],
};

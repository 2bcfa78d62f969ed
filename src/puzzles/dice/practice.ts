import type { DiceResult } from '../../solvers/dice.js';
import type { Practice } from '../puzzle.js';
import type { DiceArgs } from './signature.js';
import { words } from './words.js';
import { showFaces } from './working.js';

export const practice: Practice<DiceArgs, DiceResult> = {
  task: { en: 'What does this roll score?', ko: '몇 점을 얻을까요?' },
  answerForm: { en: 'One number', ko: '숫자 하나' },
  isWorthAsking: (roll) => [2, 3].includes(new Set(roll).size),
  show: (roll, language) => [{ heading: words[language].faces, lines: [showFaces(roll)] }],
};

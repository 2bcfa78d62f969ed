import type { DefenseResult } from '../../solvers/defense.js';
import type { Practice } from '../puzzle.js';
import type { DefenseArgs } from './signature.js';
import { words } from './words.js';

export const practice: Practice<DefenseArgs, DefenseResult> = {
  task: { en: 'How many waves can be held?', ko: '최대 몇 라운드까지 막을 수 있을까요?' },
  answerForm: { en: 'One number', ko: '숫자 하나' },
  isWorthAsking: (args, answer) => answer < args[2].length && answer > heldWithoutPlanning(args),
  show: ([n, k, enemy], language) => [
    { heading: words[language].forces, lines: [words[language].youHave(n, k)] },
    { heading: words[language].enemiesPanel, lines: [enemy.join('  ')], style: 'block' },
  ],
};

/** How far one gets by using a pass only when the soldiers run short. */
function heldWithoutPlanning([soldiers, passes, enemy]: DefenseArgs): number {
  for (const [wave, size] of enemy.entries()) {
    if (size <= soldiers) soldiers -= size;
    else if (passes-- === 0) return wave;
  }
  return enemy.length;
}

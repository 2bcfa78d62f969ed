import type { LottoResult } from '../../solvers/lotto.js';
import type { Practice } from '../puzzle.js';
import type { LottoArgs } from './signature.js';
import { words } from './words.js';

export const practice: Practice<LottoArgs, LottoResult> = {
  task: {
    en: 'What are the best and the worst rank that this ticket could have?',
    ko: '가능한 최고 순위와 최저 순위는 몇 등일까요?',
  },
  answerForm: {
    en: 'Two numbers: the best rank, then the worst',
    ko: '숫자 두 개: 최고 순위, 최저 순위',
  },
  isWorthAsking: (_args, [best, worst]) => best < worst,
  show: ([lottos, winNums], language) => [
    { heading: words[language].smudged, lines: [lottos.join('  ')], style: 'block' },
    { heading: words[language].winning, lines: [winNums.join('  ')], style: 'block' },
  ],
};

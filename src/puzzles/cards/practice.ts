import type { CardsResult } from '../../solvers/cards.js';
import type { Practice } from '../puzzle.js';
import type { CardsArgs } from './signature.js';
import { words } from './words.js';

export const practice: Practice<CardsArgs, CardsResult> = {
  task: {
    en: 'What are the fewest key presses that clear the board? Enter counts too.',
    ko: '모든 카드를 없애려면 키를 최소 몇 번 조작해야 할까요? Enter도 셉니다.',
  },
  answerForm: { en: 'One number', ko: '숫자 하나' },
  // Long enough to need thought, and short enough to search on paper.
  isWorthAsking: ([board], answer) => Math.max(...board.flat()) <= 3 && answer >= 9 && answer <= 13,
  show([board, r, c], language) {
    const lines = board.map((cards, row) =>
      cards
        .map((card, column) =>
          row === r && column === c ? `[${card || '.'}]` : ` ${card || '.'} `,
        )
        .join(''),
    );
    return [{ heading: words[language].board, lines, style: 'block' }];
  },
  picture([board, r, c], language) {
    const say = words[language];
    return {
      title: say.question,
      alt: say.questionAlt(board.map((row) => row.join(' ')).join(' / '), r, c),
      figure: {
        kind: 'boards',
        boards: [{ caption: '', cards: board, cursor: [r, c], moves: [], badges: [] }],
      },
      legend: [{ symbol: 'cursor', text: say.legend.cursor }],
    };
  },
};

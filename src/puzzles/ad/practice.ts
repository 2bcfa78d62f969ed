import type { AdResult } from '../../solvers/ad.js';
import type { Practice } from '../puzzle.js';
import type { AdArgs } from './signature.js';
import { words } from './words.js';

export const practice: Practice<AdArgs, AdResult> = {
  task: { en: 'When should the ad start?', ko: '광고는 언제 시작해야 할까요?' },
  answerForm: { en: 'A time, as H:M:S', ko: '시:분:초 형식의 시각' },
  isWorthAsking: (_args, answer) => answer !== '00:00:00',
  show: ([playTime, advTime, logs], language) => [
    { heading: words[language].lengths, lines: [words[language].lengthsAre(playTime, advTime)] },
    { heading: words[language].viewings, lines: logs, style: 'block' },
  ],
};

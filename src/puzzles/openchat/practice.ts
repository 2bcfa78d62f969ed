import type { OpenchatResult } from '../../solvers/openchat.js';
import type { Practice } from '../puzzle.js';
import type { OpenchatArgs } from './signature.js';
import { isRight } from './typed-notices.js';
import { words } from './words.js';

export const practice: Practice<OpenchatArgs, OpenchatResult> = {
  task: {
    en: 'Which nickname does each notice show at the end?',
    ko: '마지막에 각 메시지에는 어떤 닉네임이 보일까요?',
  },
  answerForm: {
    en: 'Just the nicknames, one for each notice, in order',
    ko: '메시지 순서대로 닉네임만',
  },
  isWorthAsking([record], answer) {
    const has = (action: string): boolean => record.some((line) => line.startsWith(action));
    return has('Change') && has('Leave') && answer.length <= 6 && new Set(answer).size >= 4;
  },
  show: ([record], language) => [
    { heading: words[language].records, lines: record, style: 'block' },
  ],
  isRight,
};

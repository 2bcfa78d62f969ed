import type { HotelResult } from '../../solvers/hotel.js';
import type { Practice } from '../puzzle.js';
import type { HotelArgs } from './signature.js';
import { words } from './words.js';

export const practice: Practice<HotelArgs, HotelResult> = {
  task: { en: 'Which room does each guest get?', ko: '각 고객은 몇 번 방을 배정받을까요?' },
  answerForm: { en: "The room numbers, in the guests' order", ko: '고객 순서대로 방 번호' },
  isWorthAsking: ([, requests], answer) =>
    answer.filter((given, guest) => given > requests[guest] + 1).length >= 2,
  show: ([k, requests], language) => [
    { heading: words[language].requests(k), lines: [requests.join('  ')], style: 'block' },
  ],
};

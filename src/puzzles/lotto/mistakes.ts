import type { LottoArgs } from '../../solvers/lotto.js';
import type { Mistake } from '../mistake.js';
import { listOf } from '../random.js';
import { type Trials, withOneSimpler } from '../trials.js';

const DRAW = [1, 2, 3, 4, 5, 6];

export const mistakes: Mistake<LottoArgs>[] = [
  {
    id: 'worst-first',
    name: { en: 'The ranks are swapped', ko: '순위 순서가 바뀜' },
    cause: {
      en: 'The best rank comes first, and it is the smaller number.',
      ko: '숫자가 더 작은 최고 순위를 먼저 담아야 합니다.',
    },
    args: [[1, 0, 0, 0, 0, 0], DRAW],
  },
  {
    id: 'by-position',
    name: { en: 'Numbers compared by position', ko: '같은 자리끼리 비교' },
    cause: {
      en: 'A number matches wherever it stands.',
      ko: '순서와 상관없이 당첨 번호에 있으면 맞힌 것입니다.',
    },
    args: [[2, 0, 0, 0, 0, 0], DRAW],
  },
  {
    id: 'worst-is-seven',
    name: { en: 'A worst rank of 7', ko: '최저 순위가 7등' },
    cause: {
      en: 'No match at all is rank 6, the same as one match.',
      ko: '하나도 맞히지 못해도 1개를 맞힌 것과 같은 6등(낙첨)입니다.',
    },
    args: [[0, 0, 0, 0, 0, 0], DRAW],
  },
  {
    id: 'best-is-seven',
    name: { en: 'A best rank of 7', ko: '최고 순위가 7등' },
    cause: {
      en: 'With no match and no 0, the best rank needs capping at 6 too.',
      ko: '맞힌 번호도 0도 없으면 최고 순위 역시 6등(낙첨)입니다.',
    },
    args: [[7, 8, 9, 10, 11, 12], DRAW],
  },
  {
    id: 'best-from-worst',
    name: { en: 'Best worked out as worst minus zeros', ko: '최저 순위에서 0의 개수를 뺌' },
    cause: {
      en: 'When nothing surely matches, the first 0 does not raise the rank.',
      ko: '확실히 맞힌 번호가 없으면 첫 번째 0은 순위를 올리지 못합니다.',
    },
    args: [[0, 0, 0, 0, 0, 7], DRAW],
  },
];

export const trials: Trials<LottoArgs> = {
  small(random) {
    const balls = random.shuffled(listOf(45, (index) => index + 1));
    const zeros = random.integer(0, 6);
    const misses = random.integer(0, 6 - zeros);
    const ticket = [...listOf(zeros, () => 0), ...balls.slice(zeros + misses, 6 + misses)];
    return [random.shuffled(ticket), random.shuffled(balls.slice(0, 6))];
  },
  *simpler([lottos, winNums]) {
    const used = ascending([...new Set([0, ...lottos, ...winNums])]);
    const renumbered = (numbers: number[]): number[] => numbers.map((one) => used.indexOf(one));
    if (used.at(-1) !== used.length - 1) yield [renumbered(lottos), renumbered(winNums)];
    if (!isAscending(lottos)) yield [ascending(lottos), winNums];
    if (!isAscending(winNums)) yield [lottos, ascending(winNums)];
    for (const ticket of withOneSimpler(lottos, (one) => (one > 0 ? [0] : []))) {
      yield [ticket, winNums];
    }
  },
};

const ascending = (numbers: number[]): number[] => numbers.toSorted((one, other) => one - other);
const isAscending = (numbers: number[]): boolean => String(numbers) === String(ascending(numbers));

import type { DiceArgs } from '../../solvers/dice.js';
import type { Mistake } from '../mistake.js';
import { listOf } from '../random.js';
import { lower, type Trials, withOneSimpler } from '../trials.js';

export const mistakes: Mistake<DiceArgs>[] = [
  {
    id: 'no-square',
    name: { en: 'The triple is not squared', ko: '제곱을 하지 않음' },
    cause: {
      en: 'Three of a kind scores (10p + q) squared, and ^ is XOR, not a power.',
      ko: '세 개가 같으면 (10p + q)의 제곱입니다. ^ 연산자는 거듭제곱이 아니라 XOR입니다.',
    },
    args: [2, 2, 2, 1],
  },
  {
    id: 'triple-order',
    name: { en: 'p and q are swapped', ko: 'p, q를 바꿔 씀' },
    cause: {
      en: 'p is the value that appears three times, not the larger or the first.',
      ko: 'p는 더 크거나 먼저 나온 수가 아니라 세 번 나온 수입니다.',
    },
    args: [2, 1, 1, 1],
  },
  {
    id: 'pairs-as-triple',
    name: { en: 'Two pairs taken for a triple', ko: '두 쌍을 세 개가 같은 경우로 봄' },
    cause: {
      en: 'Two different values can be three and one, or two and two.',
      ko: '숫자가 두 종류여도 3개와 1개일 수도, 2개씩일 수도 있습니다.',
    },
    args: [2, 2, 1, 1],
  },
  {
    id: 'no-absolute',
    name: { en: 'No absolute value', ko: '절댓값 누락' },
    cause: {
      en: 'Two pairs score (p + q) × |p − q|, which is never negative.',
      ko: '두 개씩 같으면 (p + q) × |p − q|점이므로 음수가 될 수 없습니다.',
    },
    args: [1, 1, 2, 2],
  },
  {
    id: 'pair-used',
    name: { en: "The pair's value is multiplied", ko: '두 번 나온 수를 곱함' },
    cause: {
      en: 'With one pair, the score is the product of the other two dice.',
      ko: '두 개만 같으면 나머지 두 주사위의 숫자를 곱합니다.',
    },
    args: [1, 1, 2, 3],
  },
];

export const trials: Trials<DiceArgs> = {
  small: (random) => listOf(4, () => random.integer(1, 6)) as DiceArgs,
  *simpler(dice) {
    for (const face of new Set(dice)) {
      for (const lowered of lower(face, 1)) {
        yield dice.map((die) => (die === face ? lowered : die)) as DiceArgs;
      }
    }
    yield* withOneSimpler(dice, (die) => lower(die, 1)) as Iterable<DiceArgs>;
  },
};

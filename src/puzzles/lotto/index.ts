import { lotto as solve, type LottoResult } from '../../solvers/lotto.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { practice } from './practice.js';
import { type LottoArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const lotto: Puzzle<LottoArgs, LottoResult> = {
  name: 'lotto',
  title: { en: 'Best and Worst Lotto Rank', ko: '로또의 최고 순위와 최저 순위' },
  programmersId: 77484,
  signature,
  examples,
  typedExample,
  guide,
  practice,
  mistakes,
  trials,
  solve,
  generate,
  explain,
};

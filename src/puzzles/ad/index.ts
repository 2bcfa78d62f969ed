import { ad as solve, type AdResult } from '../../solvers/ad.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { picture } from './picture.js';
import { practice } from './practice.js';
import { type AdArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const ad: Puzzle<AdArgs, AdResult> = {
  name: 'ad',
  title: { en: 'Ad Insertion', ko: '광고 삽입' },
  programmersId: 72414,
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
  picture,
};

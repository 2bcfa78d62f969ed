import { defense as solve, type DefenseResult } from '../../solvers/defense.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { picture } from './picture.js';
import { practice } from './practice.js';
import { type DefenseArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const defense: Puzzle<DefenseArgs, DefenseResult> = {
  name: 'defense',
  title: { en: 'Defense Game', ko: '디펜스 게임' },
  programmersId: 142085,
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

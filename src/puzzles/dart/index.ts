import { dart as solve, type DartResult } from '../../solvers/dart.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { practice } from './practice.js';
import { type DartArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const dart: Puzzle<DartArgs, DartResult> = {
  name: 'dart',
  title: { en: 'Dart Game', ko: '다트 게임' },
  programmersId: 17682,
  isGame: true,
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

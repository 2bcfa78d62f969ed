import { personality as solve, type PersonalityResult } from '../../solvers/personality.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { practice } from './practice.js';
import { type PersonalityArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const personality: Puzzle<PersonalityArgs, PersonalityResult> = {
  name: 'personality',
  title: { en: 'Personality Type Test', ko: '성격 유형 검사하기' },
  programmersId: 118666,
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

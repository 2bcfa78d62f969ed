import { examrooms as solve, type ExamroomsResult } from '../../solvers/examrooms.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { picture } from './picture.js';
import { practice } from './practice.js';
import { type ExamroomsArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const examrooms: Puzzle<ExamroomsArgs, ExamroomsResult> = {
  name: 'examrooms',
  title: { en: 'Dividing Exam Rooms', ko: '시험장 나누기' },
  programmersId: 81305,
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

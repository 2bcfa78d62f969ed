import { openchat as solve, type OpenchatResult } from '../../solvers/openchat.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { practice } from './practice.js';
import { type OpenchatArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const openchat: Puzzle<OpenchatArgs, OpenchatResult> = {
  name: 'openchat',
  title: { en: 'Open Chat Room', ko: '오픈채팅방' },
  programmersId: 42888,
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

import { dice as solve, type DiceResult } from '../../solvers/dice.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { practice } from './practice.js';
import { type DiceArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const dice: Puzzle<DiceArgs, DiceResult> = {
  name: 'dice',
  title: { en: 'Dice Game 3', ko: '주사위 게임 3' },
  programmersId: 181916,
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

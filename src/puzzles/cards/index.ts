import { cards as solve, type CardsResult } from '../../solvers/cards.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { picture } from './picture.js';
import { practice } from './practice.js';
import { type CardsArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const cards: Puzzle<CardsArgs, CardsResult> = {
  name: 'cards',
  title: { en: 'Matching Cards', ko: '카드 짝 맞추기' },
  programmersId: 72415,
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

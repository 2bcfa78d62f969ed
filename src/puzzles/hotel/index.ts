import { hotel as solve, type HotelResult } from '../../solvers/hotel.js';
import type { Puzzle } from '../puzzle.js';
import { examples, typedExample } from './examples.js';
import { generate } from './generator.js';
import { guide } from './guide.js';
import { mistakes } from './mistakes.js';
import { practice } from './practice.js';
import { type HotelArgs, signature } from './signature.js';
import { trials } from './trials.js';
import { explain } from './working.js';

export const hotel: Puzzle<HotelArgs, HotelResult> = {
  name: 'hotel',
  title: { en: 'Hotel Room Assignment', ko: '호텔 방 배정' },
  programmersId: 64063,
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

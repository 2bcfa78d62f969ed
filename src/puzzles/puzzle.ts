import type { Picture } from '../drawing/picture.js';
import type { Signature, Value } from '../input/signature.js';
import type { Language, Localized, Phrase } from '../text/language.js';
import type { Explanation, Say, Section } from './explanation.js';
import type { Mistake } from './mistake.js';
import type { Random } from './random.js';
import type { Trials } from './trials.js';

export interface Puzzle<
  Args extends Value[] = Value[],
  Result extends { answer: Value } = { answer: Value },
> {
  name: string;
  title: Phrase;
  /** The number in the address of its page on Programmers. */
  programmersId: number;
  /** A game: its reply names the player and offers the next one a turn. */
  isGame?: true;
  signature: Signature<Args>;
  /** The statement's own examples. */
  examples: { args: Args; answer: Value }[];
  /** A short input, as one would type it. */
  typedExample: string;
  guide: Localized<Guide>;
  practice: Practice<Args, Result>;
  mistakes: Mistake<Args>[];
  trials: Trials<Args>;
  solve(...args: Args): Result;
  /** What the input `random` stands for. */
  generate(random: Random): Args;
  explain(args: Args, result: Result, language: Language): Explanation;
  picture?(args: Args, result: Result, language: Language): Picture;
}

/** What `/help` says of a puzzle, in one language. */
export interface Guide {
  rules: string[];
  limits: string[];
  hints: [nudge: string, idea: string, method: string];
}

export const ONE_NUMBER: Phrase = { en: 'One number', ko: '숫자 하나' };

/** How a generated input becomes a question. Nothing here may give the solution away. */
export interface Practice<Args, Result extends { answer: unknown }> {
  task: Phrase;
  /** How to type the answer. */
  answerForm: Phrase;
  /** Sees only the answer: the evidence is not unique, and a seed must keep its question. */
  isWorthAsking(args: Args, answer: Result['answer']): boolean;
  show(args: Args, say: Say): Section[];
  picture?(args: Args, say: Say): Picture;
  /** Where the answer is not typed as the puzzle returns it. */
  isRight?(typed: string, result: Result): boolean;
}

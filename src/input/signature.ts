import type { Phrase } from '../text/language.js';

export type Value = number | string | readonly Value[];

/** By their JSON, in which -0 is 0. */
export function isSameValue(one: Value, other: Value): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What is wrong with a word, and how far into it. */
export interface Flaw {
  reason: Phrase;
  offset?: number;
}

export interface ListShape {
  kind: 'list';
  of: Shape;
  min: number;
  max: number;
}

export type Shape =
  | { kind: 'integer'; min: number; max: number }
  | { kind: 'word'; spell(typed: string): string | Flaw }
  | ListShape
  | { kind: 'log'; max: number };

export interface Parameter {
  name: string;
  shape: Shape;
}

/** A broken rule. `path` leads to the value at fault: the argument's index, then list indexes. */
export interface Breach {
  reason: Phrase;
  path: number[];
}

/** All that the reader knows of a puzzle. */
export interface Signature<Args extends Value[] = Value[]> {
  parameters: Parameter[];
  result: Shape;
  /** Rewrites a shorthand of this puzzle's own, such as `4144` for four dice. */
  respell?(text: string): string;
  /** Its rows hold single digits, and so may be written without spaces: `1003`. */
  hasPackedRows?: true;
  /** The rules that span several values. Each value already fits its shape. */
  check?(args: Args): Breach | undefined;
}

export function integer(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): Shape {
  return { kind: 'integer', min, max };
}

/** `spell` gives the official spelling of what was typed. */
export function word(spell: (typed: string) => string | Flaw): Shape {
  return { kind: 'word', spell };
}

export function list(of: Shape, min: number, max = min): Shape {
  return { kind: 'list', of, min, max };
}

/** Open-chat records: the one shape whose case, width and spaces matter. */
export function log(max: number): Shape {
  return { kind: 'log', max };
}

/** How many bare values one entry of a list takes. */
export function widthOf(shape: Shape): number {
  return shape.kind === 'list' && shape.of.kind === 'list' ? shape.of.max : 1;
}

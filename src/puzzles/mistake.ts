import type { Value } from '../input/signature.js';
import type { Phrase } from '../text/language.js';
import { listOf } from './random.js';

export type Verdict = 'wrong' | 'crash' | 'timeout';

/** A puzzle lists these so that the first case that a solution fails is its own mistake's. */
export interface Mistake<Args extends Value[] = Value[]> {
  id: string;
  name: Phrase;
  cause: Phrase;
  /** The only way in which it shows. Without this, it shows as a wrong answer or as a crash. */
  showsAs?: 'crash' | 'timeout';
  /** The smallest input found that exposes it. */
  args: { [Index in keyof Args]: Args[Index] | Recipe };
}

/** A case points to its mistake only if it fails as that mistake would. */
export function isToBlame({ showsAs }: Mistake, verdict: Verdict): boolean {
  return showsAs ? verdict === showsAs : verdict !== 'timeout';
}

/** A list too long to write out, as data, so that it can be built in any programming language. */
export type Recipe =
  | { kind: 'repeat'; items: number[] | string[]; times: number }
  // 1, 2, …, last, and then 1 again.
  | { kind: 'lap'; last: number }
  // The links of a tree in which each room is the left child of the one before.
  | { kind: 'chain'; rooms: number };

export function isRecipe(value: Value | Recipe): value is Recipe {
  return typeof value === 'object' && 'kind' in value;
}

export function build(value: Value | Recipe): Value {
  if (!isRecipe(value)) return value;
  if (value.kind === 'lap') return listOf(value.last + 1, (index) => (index % value.last) + 1);
  if (value.kind === 'chain') {
    return listOf(value.rooms, (room) => [room + 1 < value.rooms ? room + 1 : -1, -1]);
  }
  const { items, times } = value;
  return listOf(items.length * times, (index) => items[index % items.length]);
}

import { randomInt } from 'node:crypto';

/**
 * Items in groups, such as the events of each person. It is all numbers: with a million groups, a
 * `Map` of arrays takes far longer and does not fit in a worker's memory.
 */
export interface Threads {
  /** For each item, the index of the first of its group, or `NONE` if it is in no group. */
  first: Int32Array;
  /** For each item, the index of the next of its group, or `NONE`. */
  next: Int32Array;
}

export const NONE = -1;

/** Unknown beforehand, so that no file can be made to collide. No result depends on it. */
export const FRESH_HASH = randomInt(2 ** 30);

/** Continues `hash` over `text`, so that a text may be hashed in pieces. */
export function hashOf(text: string, hash = FRESH_HASH): number {
  for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at));
  return hash;
}

export function mixed(hash: number, unit: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ unit, 0x2c1b3c6d);
}

/** Groups the texts that are equal, or equal by the given measure. `undefined` joins no group. */
export function threadsOf(
  texts: (string | undefined)[],
  hashFor: (text: string) => number = hashOf,
  areAlike?: (one: string, other: string) => boolean,
): Threads {
  const first = new Int32Array(texts.length).fill(NONE);
  const next = first.slice();
  const hashes = new Int32Array(texts.length);
  // A pass of its own, so that the processor can overlap the next one's cache misses.
  for (let index = 0; index < texts.length; index++) hashes[index] = hashFor(texts[index] ?? '');
  // An open-addressed table of each group's latest item.
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * texts.length + 1))).fill(NONE);
  const mask = slots.length - 1;
  for (let index = 0; index < texts.length; index++) {
    const text = texts[index];
    if (text === undefined) continue;
    const hash = hashes[index];
    let slot = (hash ^ (hash >>> 15)) & mask;
    for (; slots[slot] !== NONE; slot = (slot + 1) & mask) {
      if (hashes[slots[slot]] !== hash) continue;
      const other = texts[slots[slot]]!;
      if (other === text || areAlike?.(other, text)) break;
    }
    const latest = slots[slot];
    first[index] = latest === NONE ? index : first[latest];
    if (latest !== NONE) next[latest] = index;
    slots[slot] = index;
  }
  return { first, next };
}

/** The indexes of a group from `start` on. */
export function threadFrom({ next }: Threads, start: number): number[] {
  const indexes = [];
  for (let index = start; index !== NONE; index = next[index]) indexes.push(index);
  return indexes;
}

// The passes belong on the k largest waves so far, and soldiers pay for the rest. A larger wave
// takes the pass of the smallest wave that holds one. That smallest wave only ever rises, so a
// table of counts and a pointer do the work of a heap.
// Cost: O(waves + largest wave) time, O(largest wave) memory.

// Soldiers tend to run out while the pointer is low, and a short table stays in the CPU's cache.
const FIRST_TABLE_LENGTH = 2 ** 16;

export type DefenseArgs = [n: number, k: number, enemy: number[]];

export interface DefenseResult {
  answer: number;
  /** Soldiers left after the last wave held. */
  soldiersLeft: number;
  /** How many more soldiers the next wave needs, however the passes are moved. 0 if none comes. */
  shortfall: number;
  /** The waves that get a pass, counted from 0, in order. Of equal waves, the earliest do. */
  passes(): number[];
}

export function defense(n: number, k: number, enemy: readonly number[]): DefenseResult {
  let wave = Math.min(k, enemy.length);
  let passesBySize = countSizes(enemy, wave, FIRST_TABLE_LENGTH);
  let smallestPassed = 0;
  let soldiersLeft = n;
  let shortfall = 0;

  for (; wave < enemy.length; wave++) {
    while (passesBySize[smallestPassed] === 0) {
      smallestPassed++;
      // Every wave so far that is too large for the table holds a pass, so it can be counted late.
      if (smallestPassed === passesBySize.length) {
        passesBySize = countSizes(enemy, wave, passesBySize.length * 16);
      }
    }
    const size = enemy[wave];
    const cost = Math.min(size, smallestPassed);
    if (cost > soldiersLeft) {
      shortfall = cost - soldiersLeft;
      break;
    }
    soldiersLeft -= cost;
    if (size > smallestPassed) {
      passesBySize[smallestPassed]--;
      if (size < passesBySize.length) passesBySize[size]++;
    }
  }
  const [answer, smallest, equals] = [wave, smallestPassed, passesBySize[smallestPassed]];
  return {
    answer,
    soldiersLeft,
    shortfall,
    passes: () => placePasses(enemy, answer, smallest, equals),
  };
}

function countSizes(enemy: readonly number[], waves: number, length: number): Int32Array {
  const counts = new Int32Array(length);
  for (let wave = 0; wave < waves; wave++) if (enemy[wave] < length) counts[enemy[wave]]++;
  return counts;
}

/** Every wave held that is larger than `smallest`, and the first `equals` that are as large. */
function placePasses(
  enemy: readonly number[],
  held: number,
  smallest: number,
  equals: number,
): number[] {
  const passes: number[] = [];
  for (let wave = 0; wave < held; wave++) {
    if (enemy[wave] > smallest || (enemy[wave] === smallest && equals-- > 0)) passes.push(wave);
  }
  return passes;
}

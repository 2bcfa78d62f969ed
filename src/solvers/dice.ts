// List the different faces, most frequent first. How many there are all but names the rule.
// Cost: constant.

export type DiceRule = 'allSame' | 'triple' | 'twoPairs' | 'onePair' | 'allDifferent';

export type DiceArgs = [a: number, b: number, c: number, d: number];

export interface DiceResult {
  answer: number;
  rule: DiceRule;
  /** The rule's p, q, r…: each face once, the most frequent first, then the smallest. */
  faces: number[];
}

export function dice(a: number, b: number, c: number, d: number): DiceResult {
  const roll = [a, b, c, d];
  const count = (face: number): number => roll.filter((die) => die === face).length;
  const faces = [...new Set(roll)].sort((one, other) => count(other) - count(one) || one - other);
  const [p, q, r] = faces;

  if (faces.length === 1) return { answer: 1111 * p, rule: 'allSame', faces };
  if (count(p) === 3) return { answer: (10 * p + q) ** 2, rule: 'triple', faces };
  if (faces.length === 2) return { answer: (p + q) * Math.abs(p - q), rule: 'twoPairs', faces };
  if (faces.length === 3) return { answer: q * r, rule: 'onePair', faces };
  return { answer: p, rule: 'allDifferent', faces };
}

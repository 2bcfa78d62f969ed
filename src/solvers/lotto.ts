// At best every unreadable number is a winning number that the ticket still lacks. At worst none is.
// Cost: constant.

const UNREADABLE = 0;
const LOWEST_RANK = 6;

export type LottoArgs = [lottos: number[], winNums: number[]];

export interface LottoResult {
  answer: [best: number, worst: number];
  /** The readable numbers that win, in the ticket's order. */
  matches: number[];
  unreadable: number;
  /** A number for each unreadable one, which together reach the best rank. */
  bestFilling: number[];
}

export function lotto(lottos: readonly number[], winNums: readonly number[]): LottoResult {
  const matches = lottos.filter((number) => winNums.includes(number));
  const unreadable = lottos.filter((number) => number === UNREADABLE).length;
  const bestFilling = winNums.filter((number) => !lottos.includes(number)).slice(0, unreadable);
  return {
    answer: [rank(matches.length + unreadable), rank(matches.length)],
    matches,
    unreadable,
    bestFilling,
  };
}

function rank(matches: number): number {
  return Math.min(7 - matches, LOWEST_RANK);
}

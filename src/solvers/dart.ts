// Score each throw on its own, then let every star double the throw before it as well.
// Cost: constant, as a game is three throws.

const THROW = /(10|\d)([SDT])([*#]?)/g;
const POWERS = { S: 1, D: 2, T: 3 };
const FACTORS = { '': 1, '*': 2, '#': -1 };

export interface DartThrow {
  base: number;
  bonus: 'S' | 'D' | 'T';
  power: number;
  option: '' | '*' | '#';
  doubledByNext: boolean;
  /** What the throw adds to the total, after every effect. */
  score: number;
}

export type DartArgs = [dartResult: string];

export interface DartResult {
  answer: number;
  throws: DartThrow[];
}

export function dart(dartResult: string): DartResult {
  const throws = [...dartResult.matchAll(THROW)].map((match, index, matches): DartThrow => {
    const base = Number(match[1]);
    const bonus = match[2] as DartThrow['bonus'];
    const option = match[3] as DartThrow['option'];
    const power = POWERS[bonus];
    const doubledByNext = matches[index + 1]?.[3] === '*';
    // Negating a zero would give -0.
    const score = base === 0 ? 0 : base ** power * FACTORS[option] * (doubledByNext ? 2 : 1);
    return { base, bonus, power, option, doubledByNext, score };
  });
  return { answer: throws.reduce((total, { score }) => total + score, 0), throws };
}

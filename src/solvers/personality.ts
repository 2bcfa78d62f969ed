// A choice's distance from "unsure" is its points, and its side says which letter gets them.
// Cost: O(questions).

const UNSURE = 4;
// Each pair is in alphabetical order, so its first letter wins a tie.
const INDICATORS = [
  ['R', 'T'],
  ['C', 'F'],
  ['J', 'M'],
  ['A', 'N'],
] as const;

export type PersonalityLetter = (typeof INDICATORS)[number][number];

export interface PersonalityIndicator {
  letters: [PersonalityLetter, PersonalityLetter];
  /** Each letter's points, in the order of `letters`. */
  points: [number, number];
  winner: PersonalityLetter;
}

export type PersonalityArgs = [survey: string[], choices: number[]];

export interface PersonalityResult {
  answer: string;
  indicators: PersonalityIndicator[];
}

export function personality(
  survey: readonly string[],
  choices: readonly number[],
): PersonalityResult {
  const totals = new Map<string, number>();
  const pointsOf = (letter: string): number => totals.get(letter) ?? 0;
  choices.forEach((choice, question) => {
    const letter = survey[question][choice < UNSURE ? 0 : 1];
    totals.set(letter, pointsOf(letter) + Math.abs(choice - UNSURE));
  });

  const indicators = INDICATORS.map(([first, second]): PersonalityIndicator => ({
    letters: [first, second],
    points: [pointsOf(first), pointsOf(second)],
    winner: pointsOf(first) >= pointsOf(second) ? first : second,
  }));
  return { answer: indicators.map(({ winner }) => winner).join(''), indicators };
}

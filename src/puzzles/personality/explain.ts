import {
  personality,
  type PersonalityArgs,
  type PersonalityIndicator,
  type PersonalityLetter,
  type PersonalityResult,
} from '../../solvers/personality.js';
import type { Language, Phrase } from '../../text/language.js';
import { grouped } from '../../text/numbers.js';
import { columns, type Explanation, listing, speaking } from '../explanation.js';

const BAR_CELLS = 8;

export const TYPES: Record<PersonalityLetter, Phrase> = {
  R: { en: 'Ryan', ko: '라이언형' },
  T: { en: 'Tube', ko: '튜브형' },
  C: { en: 'Con', ko: '콘형' },
  F: { en: 'Frodo', ko: '프로도형' },
  J: { en: 'Jay-G', ko: '제이지형' },
  M: { en: 'Muzi', ko: '무지형' },
  A: { en: 'Apeach', ko: '어피치형' },
  N: { en: 'Neo', ko: '네오형' },
};

export function explain(
  [survey, choices]: PersonalityArgs,
  { answer, indicators }: PersonalityResult,
  language: Language,
): Explanation {
  const say = speaking(language);
  const questions = listing(survey, (shown) =>
    columns(
      shown.map((pair, index) => ({
        cells: [index + 1, pair, choices[index], pointsFor(pair, choices[index])],
      })),
    ),
  );
  const winners = indicators.map((indicator) => describeWinner(indicator, language));
  return {
    headline: `${answer} (${indicators.map(({ winner }) => TYPES[winner][language]).join(', ')})`,
    sections: [
      {
        heading: say('Points for each indicator', '지표별 점수'),
        lines: drawBars(indicators),
        style: 'block',
      },
      { heading: say('Types', '성격 유형'), lines: winners },
      {
        heading: say('Question | Pair | Choice | Points', '질문 | 지표 | 선택지 | 점수'),
        ...questions,
        style: 'block',
      },
    ],
  };
}

/** A cell a point, until the highest score no longer fits. */
function drawBars(indicators: PersonalityIndicator[]): string[] {
  const highest = Math.max(...indicators.flatMap(({ points }) => points));
  const scale = Math.min(1, BAR_CELLS / highest);
  const bar = (points: number): string => '■'.repeat(Math.ceil(points * scale));
  const score = (points: number): string => String(points).padStart(String(highest).length);
  return indicators.map(({ letters, points: [left, right] }) => {
    const bars = `${bar(left).padStart(BAR_CELLS, '·')}|${bar(right).padEnd(BAR_CELLS, '·')}`;
    return `${letters[0]} ${score(left)} ${bars} ${score(right)} ${letters[1]}`;
  });
}

function describeWinner(indicator: PersonalityIndicator, language: Language): string {
  const say = speaking(language);
  const { letters, points, winner } = indicator;
  const loser = letters[0] === winner ? letters[1] : letters[0];
  const [won, lost] = [winner, loser].map((letter) => `${TYPES[letter][language]} (${letter})`);
  const [most, least] = [Math.max(...points), Math.min(...points)].map(grouped);
  return most === least
    ? say(
        `${won} over ${lost}: tied at ${most}, so the earlier letter`,
        `${won}, ${lost} 모두 ${most}점으로 동점 → 사전 순으로 빠른 ${won}`,
      )
    : say(`${won} over ${lost}, ${most} to ${least}`, `${won} ${most}점 > ${lost} ${least}점`);
}

function pointsFor(pair: string, choice: number): string {
  const scored = personality([pair], [choice]).indicators.find(({ points }) =>
    points.some(Boolean),
  );
  return scored ? `${scored.winner} +${Math.max(...scored.points)}` : '0';
}

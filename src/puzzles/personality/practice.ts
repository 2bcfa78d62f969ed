import type { PersonalityResult } from '../../solvers/personality.js';
import { columns } from '../explanation.js';
import type { Practice } from '../puzzle.js';
import type { PersonalityArgs } from './signature.js';
import { words } from './words.js';

export const practice: Practice<PersonalityArgs, PersonalityResult> = {
  task: { en: 'What is the personality type?', ko: '성격 유형은 무엇일까요?' },
  answerForm: { en: 'Four letters: R/T, C/F, J/M, A/N', ko: '네 글자: R/T, C/F, J/M, A/N 순서' },
  // Neither all ties nor hardly any points.
  isWorthAsking: ([, choices], answer) =>
    answer !== 'RCJA' && choices.filter((choice) => choice === 4).length <= 1,
  show: ([survey, choices], language) => [
    {
      heading: words[language].survey,
      lines: columns(survey.map((pair, index) => ({ cells: [pair, choices[index]] }))),
      style: 'block',
    },
  ],
};

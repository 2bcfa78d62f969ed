import type { DartArgs, DartResult, DartThrow } from '../../solvers/dart.js';
import type { Language } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { type Explanation, type Say, speaking } from '../explanation.js';

const EXPONENTS = { S: '¹', D: '²', T: '³' };

export function explain([game]: DartArgs, result: DartResult, language: Language): Explanation {
  const say = speaking(language);
  const { answer, throws } = result;
  const terms = throws.map(({ score }) => (score < 0 ? `(${grouped(score)})` : grouped(score)));
  const sum = `${terms.join(' + ')} = ${grouped(answer)}`;
  return {
    headline: say(counted(answer, 'point'), `${grouped(answer)}점`),
    sections: [
      {
        heading: say('Throws', '기회별 점수'),
        lines: throws.map((one) => describeThrow(one, say)),
      },
      { heading: say('Sum', '합계'), lines: [sum] },
    ],
    summary: { input: game, sum },
  };
}

function describeThrow({ base, bonus, option, doubledByNext, score }: DartThrow, say: Say): string {
  const effects: [factor: string, cause: string][] = [];
  if (option === '*') effects.push(['2', say('* doubles it', '스타상으로 2배')]);
  if (option === '#') effects.push(['(-1)', say('# negates it', '아차상으로 마이너스')]);
  if (doubledByNext)
    effects.push(['2', say('the next * doubles it', '다음 기회의 스타상으로 2배')]);

  const product = [base + EXPONENTS[bonus], ...effects.map(([factor]) => factor)].join(' × ');
  const causes = effects.map(([, cause]) => cause).join(', ');
  return `${base}${bonus}${option} → ${product} = ${grouped(score)}${causes && ` (${causes})`}`;
}

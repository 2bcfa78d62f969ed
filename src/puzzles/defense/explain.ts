import type { DefenseArgs, DefenseResult } from '../../solvers/defense.js';
import type { Language } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import {
  columns,
  type Explanation,
  type Say,
  type Section,
  series,
  SHOWN_LINES,
  speaking,
} from '../explanation.js';

const SHOWN_PASSES = 8;

export function explain(args: DefenseArgs, result: DefenseResult, language: Language): Explanation {
  const say = speaking(language);
  const [n, k, enemy] = args;
  const { answer, soldiersLeft } = result;
  const passes = result.passes();
  const firstPasses = passes.slice(0, SHOWN_LINES).map((wave) => wave + 1);
  const waves = series(firstPasses, SHOWN_PASSES);

  let soldiers = n;
  const rows = enemy.slice(0, Math.min(answer, SHOWN_LINES)).map((size, index) => {
    const isPassed = firstPasses.includes(index + 1);
    if (!isPassed) soldiers -= size;
    return { cells: [index + 1, size, soldiers], note: isPassed ? say('pass', '무적권') : '' };
  });

  const sections: Section[] = [
    {
      heading: say('Wave | Enemies | Soldiers left', '라운드 | 적 | 남은 병사'),
      lines: columns(rows),
      omitted: answer - rows.length,
      style: 'block',
    },
    {
      heading: say('Passes', '무적권'),
      lines: [
        say(
          `${grouped(passes.length)} of ${grouped(k)} used, on the largest of those held: ${passes.length === 1 ? 'wave' : 'waves'} ${waves}.`,
          `막은 라운드 중 적이 가장 많은 ${waves}라운드에 씁니다(${grouped(k)}번 중 ${grouped(passes.length)}번 사용).`,
        ),
        say(
          `Soldiers left: ${grouped(soldiersLeft)} of ${grouped(n)}.`,
          `병사는 ${grouped(n)}명 중 ${grouped(soldiersLeft)}명이 남습니다.`,
        ),
      ],
    },
  ];
  if (result.shortfall > 0) sections.push(explainDefeat(args, result, passes, say));
  return { headline: headline(answer, enemy.length, say), sections };
}

export function headline(held: number, waves: number, say: Say): string {
  const all = grouped(waves);
  return held === waves
    ? say(`${waves === 1 ? 'the only wave' : `all ${all} waves`} held`, `${all}라운드 모두 방어`)
    : say(
        `${grouped(held)} of ${all} waves held`,
        `${all}라운드 중 ${grouped(held)}라운드까지 방어`,
      );
}

function explainDefeat(
  [n, k, enemy]: DefenseArgs,
  { answer, shortfall }: DefenseResult,
  passes: number[],
  say: Say,
): Section {
  const lost = grouped(answer + 1);
  let total = 0;
  for (let wave = 0; wave <= answer; wave++) total += enemy[wave];

  let stopped = grouped(total - n - shortfall);
  if (k > 1 && k <= SHOWN_PASSES) {
    const sizes = [...passes, answer].map((wave) => enemy[wave]).sort((one, other) => other - one);
    stopped = `${sizes.slice(0, k).map(grouped).join(' + ')} = ${stopped}`;
  }
  return {
    heading: say(`Why wave ${lost} cannot be held`, `${lost}라운드를 막을 수 없는 이유`),
    lines: [
      say(
        `Waves 1 to ${lost} bring ${grouped(total)} enemies.`,
        `${lost}라운드까지 적은 모두 ${grouped(total)}마리입니다.`,
      ),
      say(
        `${counted(k, 'pass', 'passes')} can stop at most ${stopped} of them.`,
        `무적권 ${grouped(k)}번으로는 최대 ${stopped}마리를 막습니다.`,
      ),
      say(
        `That leaves ${grouped(n + shortfall)} for ${counted(n, 'soldier')}: ${grouped(shortfall)} too many.`,
        `남은 적은 ${grouped(n + shortfall)}마리인데 병사는 ${grouped(n)}명이라 ${grouped(shortfall)}명이 모자랍니다.`,
      ),
    ],
  };
}

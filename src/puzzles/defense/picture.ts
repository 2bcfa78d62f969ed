import { type BarKind, buckets, countingTicks, type Picture } from '../../drawing/picture.js';
import type { DefenseArgs, DefenseResult } from '../../solvers/defense.js';
import type { Language } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { speaking } from '../explanation.js';
import { headline } from './explain.js';

const MOST_BARS = 30;

/** Shows the waves that were held and the one that was not. Those after it never come. */
export function picture(args: DefenseArgs, result: DefenseResult, language: Language): Picture {
  const say = speaking(language);
  const [n, , enemy] = args;
  const held = enemy.slice(0, result.answer);
  const size = Math.ceil(held.length / MOST_BARS);
  const passes = result.passes();

  const costs = held.slice();
  for (const wave of passes) costs[wave] = 0;
  let left = n;
  const soldiers = buckets(costs, size, (sum, cost) => sum + cost).map((cost) => (left -= cost));
  const enemies = buckets(held, size, Math.max);
  const bars = buckets(costs, size, Math.min).map((cost): BarKind => (cost ? 'plain' : 'starred'));

  const pass = size > 1 ? say('A pass among them', '무적권을 쓴 구간') : say('Pass', '무적권');
  const legend: Picture['legend'] = [
    { symbol: 'starred', text: pass },
    { symbol: 'plain', text: say('Fought', '병사로 막음') },
  ];
  if (result.shortfall > 0) {
    soldiers.push(left);
    enemies.push(enemy[held.length]);
    bars.push('hatched');
    legend.push({ symbol: 'hatched', text: say('Not held', '막지 못함') });
  }

  // The lost wave has a bar to itself, which is off the scale where the others stand for several.
  const last = size > 1 ? held.length : bars.length;
  const ticks = countingTicks(last, (wave) => (wave - 0.5) / size / bars.length);
  const soldiersCaption = `${say('Soldiers left', '남은 병사')} (${grouped(n)} → ${grouped(left)})`;
  const enemiesCaption =
    size > 1
      ? say(
          `Enemies: the largest of each ${grouped(size)} waves`,
          `적의 수 (${grouped(size)}라운드마다 최댓값)`,
        )
      : say('Enemies in each wave', '라운드별 적의 수');
  const panels = [
    { caption: soldiersCaption, values: soldiers },
    { caption: enemiesCaption, values: enemies, bars },
  ];
  const title = headline(result.answer, enemy.length, say);
  const alt = say(
    `Bar chart of the enemies by wave, under a line of the soldiers left: ${title}, with ${counted(passes.length, 'pass', 'passes')} used and ${counted(left, 'soldier')} left.`,
    `라운드별 적의 수를 나타낸 막대그래프와 남은 병사 그래프. ${title}. 무적권을 ${grouped(passes.length)}번 쓰고 병사는 ${grouped(left)}명이 남습니다.`,
  );
  return { title, alt, legend, figure: { kind: 'chart', panels, ticks } };
}

import { utcTicks } from 'd3-time';
import { buckets, type Picture } from '../../drawing/picture.js';
import type { AdArgs, AdResult } from '../../solvers/ad.js';
import { toClock } from '../../solvers/video-time.js';
import type { Language } from '../../text/language.js';
import { grouped } from '../../text/numbers.js';
import { speaking } from '../explanation.js';
import { headline } from './explain.js';

const MOST_STEPS = 900;
const TICKS = 4;

export function picture(_args: AdArgs, result: AdResult, language: Language): Picture {
  const say = speaking(language);
  const { start, end, total, viewers } = result;
  const { length } = viewers;
  const [from, to] = [toClock(start), toClock(end)];
  const size = Math.ceil(length / MOST_STEPS);
  const caption =
    size > 1
      ? say(
          `Viewers (the most in each ${grouped(size)} s)`,
          `시청자 수 (${grouped(size)}초마다 최댓값)`,
        )
      : say('Viewers', '시청자 수');
  const shaded = { from: start / length, to: end / length, text: `${from} – ${to}` };
  return {
    title: headline(from, say),
    alt: say(
      `Chart of the viewers over the length of the video. The ad is shaded from ${from} to ${to}, where the viewing time adds up to ${toClock(total)}.`,
      `동영상의 시각별 시청자 수 그래프. ${from}부터 ${to}까지의 광고 구간이 표시되어 있고, 누적 재생시간은 ${toClock(total)}입니다.`,
    ),
    figure: {
      kind: 'chart',
      panels: [{ caption, values: buckets(viewers, size, Math.max), shaded }],
      ticks: roundTimes(length).map((time) => ({ at: time / length, text: toClock(time) })),
    },
  };
}

function roundTimes(seconds: number): number[] {
  const dates = utcTicks(new Date(0), new Date(seconds * 1000), TICKS);
  return dates.map((date) => date.getTime() / 1000).filter(Number.isInteger);
}

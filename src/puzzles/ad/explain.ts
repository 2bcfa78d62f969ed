import type { AdArgs, AdResult } from '../../solvers/ad.js';
import { END_OFFSET, toClock, toSeconds } from '../../solvers/video-time.js';
import type { Language } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { columns, type Explanation, listing, type Say, speaking } from '../explanation.js';

export function explain(
  [playTime, advTime, logs]: AdArgs,
  result: AdResult,
  language: Language,
): Explanation {
  const say = speaking(language);
  const { answer, start, end, total } = result;
  const overlapOf = (log: string): number =>
    Math.min(end, toSeconds(log, END_OFFSET)) - Math.max(start, toSeconds(log));
  const overlaps = listing(
    logs.filter((log) => overlapOf(log) > 0),
    (shown) => columns(shown.map((log) => ({ cells: [log, toClock(overlapOf(log))] }))),
  );
  const onlyStart = say(
    'It is as long as the video, so there is no other start.',
    '광고와 동영상의 길이가 같아 다른 시작 시각은 없습니다.',
  );
  return {
    headline: headline(answer, say),
    sections: [
      {
        heading: say('The ad', '광고 구간'),
        lines: [
          say(
            `Runs from ${answer} to ${toClock(end)}.`,
            `${answer}부터 ${toClock(end)}까지입니다.`,
          ),
          say(
            `Total viewing time: ${toClock(total)} (${counted(total, 'second')}).`,
            `누적 재생시간: ${toClock(total)} (${grouped(total)}초)`,
          ),
          playTime === advTime ? onlyStart : describeTies(result, say),
        ],
      },
      {
        heading: say(
          'Viewings that see it | For how long',
          '광고와 겹치는 재생 구간 | 겹치는 시간',
        ),
        ...overlaps,
        style: 'block',
      },
    ],
  };
}

export function headline(start: string, say: Say): string {
  return say(`start the ad at ${start}`, `${start}에 광고 시작`);
}

function describeTies({ ties, lastTie }: AdResult, say: Say): string {
  if (ties === 0) {
    return say(
      'Every other start gives less.',
      '다른 시각에 시작하면 누적 재생시간이 이보다 짧습니다.',
    );
  }
  const last = toClock(lastTie);
  return say(
    ties === 1
      ? `A start at ${last} gives as much. The earlier one wins.`
      : `${grouped(ties)} later starts give as much, the last at ${last}. The earliest wins.`,
    `누적 재생시간이 같은 시작 시각이 ${grouped(ties)}개 더 있지만(마지막은 ${last}), 가장 빠른 시각을 고릅니다.`,
  );
}

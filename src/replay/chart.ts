import type { Occupancy } from '../chatlog/census.js';
import { type Chart, countingTicks, type Picture } from '../drawing/picture.js';
import type { Language, Localized } from '../text/language.js';
import { counted, grouped } from '../text/numbers.js';

const MINUTE_LENGTH = '2026-03-09 23:56'.length;

const signed = (change: number): string => (change > 0 ? '+' : '') + grouped(change);

const en = {
  inside: (peak: number, last: number): string =>
    `People inside: ${grouped(peak)} at most, ${grouped(last)} at the end`,
  change: (peak: number, last: number): string =>
    `Change in people: ${signed(peak)} at most, ${signed(last)} at the end`,
  insideCaption: 'People inside, event by event',
  changeCaption: 'Change since the log began, event by event',
  alt: (title: string, events: number): string =>
    `Chart over ${counted(events, 'event')}. ${title}.`,
};

const ko: typeof en = {
  inside: (peak, last) => `방 안의 인원: 최대 ${grouped(peak)}명, 마지막 ${grouped(last)}명`,
  change: (peak, last) => `인원 변화: 최대 ${signed(peak)}명, 마지막 ${signed(last)}명`,
  insideCaption: '기록 순서에 따른 인원',
  changeCaption: '로그 시작 시점과 비교한 인원 (기록 순서)',
  alt: (title, events) => `기록 ${grouped(events)}건의 인원 그래프. ${title}.`,
};

const words: Localized<typeof en> = { en, ko };

export function occupancyPicture({ isRelative, points }: Occupancy, language: Language): Picture {
  const say = words[language];
  const values = points.map(({ inside }) => inside);
  const last = points.length - 1;
  const title = (isRelative ? say.change : say.inside)(Math.max(...values), values[last]);
  const caption = isRelative ? say.changeCaption : say.insideCaption;
  return {
    title,
    alt: say.alt(title, points[last].events),
    figure: { kind: 'chart', panels: [{ caption, values }], ticks: ticksOf(points) },
  };
}

/** The times of the start, the middle and the end, or without times round counts of events. */
function ticksOf(points: Occupancy['points']): Chart['ticks'] {
  const last = points.length - 1;
  const { events, time } = points[last];
  const positionOf = (share: number): number => (share * last + 0.5) / points.length;
  if (!time) return countingTicks(events, (count) => positionOf(count / events));
  return [0, last, Math.floor(last / 2)].map((index) => ({
    at: positionOf(index / last),
    text: points[index].time?.slice(0, MINUTE_LENGTH) ?? '',
  }));
}

import type { Language, Phrase } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import type { ChatEvent } from '../chat-log.js';
import { DAY, precisionOf, secondsOf } from '../moments.js';
import { readPeriod } from './dates.js';

const refusals = {
  noTimes: {
    en: 'This log has no dates or times, so it cannot be cut by date.',
    ko: '이 로그에는 날짜와 시각이 없어 기간으로 고를 수 없습니다.',
  },
  backwards: (first: string, last: string): Phrase => ({
    en: `The period ends before it begins. The log runs from ${first} to ${last}.`,
    ko: `기간의 끝이 시작보다 빠릅니다. 로그의 범위는 ${first}부터 ${last}까지입니다.`,
  }),
  empty: (first: string, last: string): Phrase => ({
    en: `Nothing happens in that period. The log runs from ${first} to ${last}.`,
    ko: `그 기간에는 기록이 없습니다. 로그의 범위는 ${first}부터 ${last}까지입니다.`,
  }),
};

const warnings = {
  wholeDays: {
    en: 'This log has dates but no times of day, so whole days were selected.',
    ko: '이 로그에는 날짜만 있고 시각이 없어 하루 전체를 골랐습니다.',
  },
  undated: {
    en: 'Events without a date were taken to follow on from the dated one before them.',
    ko: '날짜가 없는 기록은 바로 앞 기록과 같은 때로 보고 골랐습니다.',
  },
};

/** The events from the start of `from` to the end of `to`, of which there is at least one. */
export function periodIn(
  events: ChatEvent[],
  { from = '', to = '', typedIn }: { from?: string; to?: string; typedIn?: Language },
): { includes(index: number): boolean; warnings: Phrase[] } {
  let time = events.find((event) => event.time !== undefined)?.time;
  if (time === undefined) throw new Refusal(refusals.noTimes);
  const times = events.map((event) => (time = event.time ?? time!));
  const first = times.reduce((one, other) => (other < one ? other : one));
  const last = times.reduce((one, other) => (other > one ? other : one));
  // Whole days, so that a time typed alone may lie a little outside the log.
  const midnight = (time: string): number => Math.floor(secondsOf(time) / DAY) * DAY;
  const span = { start: midnight(first), end: midnight(last) + DAY };

  const start = from.trim() ? readPeriod(from, span, { typedIn }).start : -Infinity;
  const onwards = { start: Math.max(start, span.start), end: Math.max(start + DAY, span.end) };
  const end = to.trim() ? readPeriod(to, onwards, { typedIn, after: from.trim() }).end : Infinity;
  if (end <= start) throw new Refusal(refusals.backwards(first, last));
  const isInside = times.map((it) => {
    const seconds = secondsOf(it);
    return seconds < end && seconds + precisionOf(it) > start;
  });
  if (!isInside.includes(true)) throw new Refusal(refusals.empty(first, last));

  const kept = events.filter((_, index) => isInside[index]);
  const hasClock = [start, end].some((edge) => edge % DAY > 0);
  const notes = [];
  if (hasClock && kept.some((it) => precisionOf(it.time) === DAY)) notes.push(warnings.wholeDays);
  if (kept.some((it) => it.time === undefined)) notes.push(warnings.undated);
  return { includes: (index) => isInside[index], warnings: notes };
}

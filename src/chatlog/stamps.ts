const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?:${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const HALF = String.raw`(?:오전|오후|[ap]\.?m\.?)`;
const WEEKDAY = '(?:[월화수목금토일]요일|(?:mon|tues|wednes|thurs|fri|satur|sun)day)';
const DATE = String.raw`(?:\d{4}[년./-]\s?\d\d?[월./-]\s?\d\d?[일.]?|${MONTH}\s\d\d?,\s\d{4}|\d\d?\s${MONTH}\s\d{4})`;

// Pieces of case-insensitive patterns. Each `\s` also takes the narrow space that iPhones write.
export const CLOCK = String.raw`(?:${HALF}\s?)?\d\d?:\d\d(?::\d\d)?(?:\s?${HALF})?`;
export const DAY = String.raw`(?:${WEEKDAY},?\s${DATE}|${DATE}\s${WEEKDAY})`;
export const STAMP = String.raw`(?:${DATE}(?:,|\sat)?\s${CLOCK}|${CLOCK},\s${DATE})`;

const DATE_PATTERN = new RegExp(DATE, 'i');
const CLOCK_PATTERN = new RegExp(CLOCK, 'i');

/** A stamp as `2024-03-09 23:56`, or a day as `2024-03-09`, so that times sort as text. */
export function timeOf(stamp: string): string | undefined {
  const date = DATE_PATTERN.exec(stamp)?.[0];
  const clock = CLOCK_PATTERN.exec(stamp)?.[0];
  if (!date) return undefined;
  return clock ? `${dayOf(date)} ${minuteOf(clock)}` : dayOf(date);
}

function dayOf(date: string): string {
  const numbers = date.match(/\d+/g)!;
  const monthName = /[a-z]{3}/.exec(date.toLowerCase())?.[0];
  const [year, month, day] = monthName
    ? [numbers[1], MONTHS.indexOf(monthName) + 1, numbers[0]]
    : numbers;
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

function minuteOf(clock: string): string {
  const [hour, minute] = clock.match(/\d+/g)!.map(Number);
  const half = /오후|p/i.test(clock) ? 12 : 0;
  const hasHalf = /오|m/i.test(clock);
  return `${twoDigits(hasHalf ? (hour % 12) + half : hour)}:${twoDigits(minute)}`;
}

function twoDigits(value: number | string): string {
  return String(value).padStart(2, '0');
}

import { type Breach, type Flaw, list, type Signature, word } from '../../input/signature.js';
import { END_OFFSET, toClock } from '../../solvers/clock.js';
import { problems } from './problems.js';

export type AdArgs = [playTime: string, advTime: string, logs: string[]];

const OFFICIAL_VIEWING = /^\d\d:[0-5]\d:[0-5]\d-\d\d:[0-5]\d:[0-5]\d$/;
const LOOSE_DASH = / {0,3}[~-] {0,3}/g;
const ZERO = '00:00:00';

export const signature: Signature<AdArgs> = {
  parameters: [
    { name: 'play_time', shape: word(spellTime) },
    { name: 'adv_time', shape: word(spellTime) },
    { name: 'logs', shape: list(word(spellViewing), 1, 300_000) },
  ],
  result: word(spellTime),
  respell: (text) =>
    text.includes('~') || /- | -/.test(text) ? text.replace(LOOSE_DASH, '-') : text,
  check: checkTimes,
};

function spellTime(typed: string): string | Flaw {
  const parts = /^(\d{1,9}):(\d{1,9}):(\d{1,9})$/.exec(typed)?.slice(1).map(Number);
  if (!parts) return { reason: problems.notATime(typed) };
  const [hours, minutes, seconds] = parts;
  if (hours > 99 || minutes > 59 || seconds > 59) return { reason: problems.outOfClock(typed) };
  return toClock(hours * 3600 + minutes * 60 + seconds);
}

function spellViewing(typed: string): string | Flaw {
  if (OFFICIAL_VIEWING.test(typed)) return typed;
  const times = typed.split('-', 3);
  if (times.length !== 2) return { reason: problems.notAViewing(typed) };
  const [start, end] = times.map(spellTime);
  if (typeof start !== 'string') return start;
  return typeof end === 'string' ? `${start}-${end}` : { ...end, offset: times[0].length + 1 };
}

function checkTimes([playTime, advTime, logs]: AdArgs): Breach | undefined {
  if (playTime === ZERO) return { reason: problems.noLength('play_time'), path: [0] };
  if (advTime === ZERO) return { reason: problems.noLength('adv_time'), path: [1] };
  if (advTime > playTime) return { reason: problems.advertTooLong(advTime, playTime), path: [1] };
  for (let index = 0; index < logs.length; index++) {
    const viewing = logs[index];
    if (!endsAfter(viewing, viewing))
      return { reason: problems.backwards(viewing), path: [2, index] };
    if (endsAfter(viewing, playTime))
      return { reason: problems.pastTheEnd(viewing, playTime), path: [2, index] };
  }
  return undefined;
}

/** Compares a viewing's end with the time that `text` starts with. Padded times sort as text. */
function endsAfter(viewing: string, text: string): boolean {
  for (let at = 0; at < ZERO.length; at++) {
    const difference = viewing.charCodeAt(END_OFFSET + at) - text.charCodeAt(at);
    if (difference !== 0) return difference > 0;
  }
  return false;
}

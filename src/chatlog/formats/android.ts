import { clueAt, type LogFormat } from '../chat-log.js';
import { CLOCK, STAMP } from '../stamps.js';
import { firstNotice, KINDS } from './kakaotalk/notices.js';
import { type Entry, headerClue, messageIn, readTextExport } from './kakaotalk/text-export.js';

const STAMPED = new RegExp(String.raw`^(${STAMP}|${CLOCK}(?=,))(?:$|,\s(.*))`, 'is');
const DAY_LINE = new RegExp(String.raw`^${STAMP}\n(?:${STAMP}|${CLOCK}),\s`, 'im');
const NO_SENDER = new RegExp(String.raw`^${STAMP},\s(?!.*\s:(?:\s|$))(.+)`, 'gim');

/** `stamp, A : text`. A notice has the same comma and no sender; a stamp alone begins a day. */
export const android: LogFormat = {
  id: 'android',
  name: { en: 'KakaoTalk export (Android)', ko: '카카오톡 대화 파일(Android)' },
  kinds: KINDS,
  recognise: (head) =>
    clueAt(head.search(DAY_LINE), firstNotice(head, NO_SENDER)) ?? headerClue(head),
  read: (parts) => readTextExport(parts, entryOf),
};

function entryOf(line: string): Entry {
  const [, stamp, body] = STAMPED.exec(line) ?? [];
  if (stamp === undefined) return { type: 'bare' };
  if (body === undefined) return { type: 'day', stamp };
  return messageIn(stamp, body) ?? { type: 'system', stamp, body };
}

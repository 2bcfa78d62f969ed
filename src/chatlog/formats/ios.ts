import { clueAt, type LogFormat } from '../chat-log.js';
import { CLOCK, DAY, STAMP } from '../stamps.js';
import { firstNotice, KINDS } from './kakaotalk/notices.js';
import { type Entry, headerClue, messageIn, readTextExport } from './kakaotalk/text-export.js';

const STAMPED = new RegExp(String.raw`^(${STAMP}|${CLOCK})([,:])\s(.*)`, 'is');
const DAY_LINE = new RegExp(`^${DAY}$`, 'i');
const DAY_AND_RECORD = new RegExp(String.raw`^${DAY}\n(?:${STAMP}|${CLOCK})[,:]\s`, 'im');
const AFTER_COLON = new RegExp(String.raw`^${STAMP}:\s(.+)`, 'gim');

/** `stamp, A : text` under a line for each day. A notice has a colon after its stamp. */
export const ios: LogFormat = {
  id: 'ios',
  name: { en: 'KakaoTalk export (iOS)', ko: '카카오톡 대화 파일(iOS)' },
  kinds: KINDS,
  recognise: (head) =>
    clueAt(head.search(DAY_AND_RECORD), firstNotice(head, AFTER_COLON)) ?? headerClue(head),
  read: (parts) => readTextExport(parts, entryOf),
};

function entryOf(line: string): Entry {
  const [, stamp, mark, body] = STAMPED.exec(line) ?? [];
  if (mark === ':') return { type: 'system', stamp, body };
  if (mark === ',') return messageIn(stamp, body) ?? { type: 'bare' };
  return DAY_LINE.test(line) ? { type: 'day', stamp: line } : { type: 'bare' };
}

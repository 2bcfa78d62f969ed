import { refusalAt } from '../../input/place.js';
import { isOneLine, linesOf } from '../../text/lines.js';
import { Refusal } from '../../text/refusal.js';
import type { ChatLog, Clue, LogFormat } from '../chat-log.js';
import { android } from './android.js';
import { ios } from './ios.js';
import { SAVED_DATE } from './kakaotalk/text-export.js';
import { mac } from './mac.js';
import { records } from './records.js';
import { UNREAD } from './unread.js';
import { windows } from './windows.js';

/** Where two are recognised at the same place, the earlier here wins. */
const FORMATS: LogFormat[] = [records, windows, android, ios, mac, ...UNREAD];

const HEAD_LINES = 5000;
const HEAD_LENGTH = 200_000;
const HEAD_LINE_LENGTH = 4000;
const UNSEEN = /[^\P{Cc}\t\n]|\p{Cf}/gu;
// Above the date stands the room's name, which may look like anything.
const TITLE = new RegExp(`^.*\\n(?=${SAVED_DATE})`);
// Two stamps or notices, which an export never has on one line.
const RUN_TOGETHER =
  /\d:\d\d\b.{8,}\d:\d\d|(?:[왔갔냈]습니다\.|this chatroom\.).*(?:[왔갔냈]습니다|this chatroom)\./;

const refusals = {
  unrecognised: {
    en: 'Nothing here was recognised as a log. Give a KakaoTalk export in Korean or English, or records that begin with Enter, Leave or Change, such as "Enter uid1234 Muzi".',
    ko: '로그로 인식할 수 있는 내용이 없습니다. 한국어나 영어로 내보낸 카카오톡 대화 파일, 또는 "Enter uid1234 Muzi"처럼 Enter, Leave, Change 중 하나로 시작하는 기록을 넣어 주세요.',
  },
  lostLineBreaks: {
    en: 'This looks like a KakaoTalk export that has lost its line breaks. Give it as a file, or run /replay start with no options and paste it into the form.',
    ko: '줄바꿈이 사라진 카카오톡 대화로 보입니다. 파일로 올리거나, 옵션 없이 /replay start 명령어를 실행해 입력 창에 붙여 넣어 주세요.',
  },
};

export interface Recognised extends Clue {
  format: LogFormat;
}

export function formatOf(log: Pick<ChatLog, 'format'>): LogFormat {
  return FORMATS.find(({ id }) => id === log.format)!;
}

/** The first line that only one app would write decides: later ones may have been pasted. */
export function recognise(text: string, among = FORMATS): Recognised | undefined {
  const head = headOf(text);
  const found = among.flatMap((format) => {
    const clue = format.recognise(head);
    return clue ? [{ ...clue, format }] : [];
  });
  found.sort((one, other) => Number(one.isWeak) - Number(other.isWeak) || one.at - other.at);
  return found.at(0);
}

export function recogniseOrRefuse(text: string): Recognised {
  const found = recognise(text);
  if (found?.format !== records && isOneLine(text) && RUN_TOGETHER.test(headOf(text))) {
    throw new Refusal(refusals.lostLineBreaks);
  }
  if (!found) throw refusalAt(text, text.search(/\S/), refusals.unrecognised);
  return found;
}

function headOf(text: string): string {
  let [head, count] = ['', 0];
  for (const line of linesOf(text)) {
    head += `${line.text.slice(0, HEAD_LINE_LENGTH).replace(UNSEEN, '').trim()}\n`;
    if (++count === HEAD_LINES || head.length > HEAD_LENGTH) break;
  }
  return head.normalize().replace(TITLE, '');
}

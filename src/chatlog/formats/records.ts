import { readRecords } from '../../input/records/index.js';
import { findTable } from '../../input/records/table.js';
import { type ChatLog, clueAt, type LogFormat, MAX_EVENTS, weakClue } from '../chat-log.js';
import { readJoined } from '../tally.js';

const ACTION = '(?:enter|leave|change)';
// An action begins one of the first lines, a list or a string, or is a value in JSON. Elsewhere it
// is only a word.
const FIRST_RECORD = new RegExp(
  [
    String.raw`^(?:.*\n){0,2}(?:.{0,40}(?:record|input|openchat|입력값?|입출력 예))?(?:\P{L}|(?<=\d)T){0,99}${ACTION}(?!\p{L})`,
    String.raw`[[(,]\s*["'“‘\x60]${ACTION}\s\S+[\s"'”’\x60]|\[${ACTION}\s`,
    String.raw`^\W*[[{][^]*?["']${ACTION}["']`,
  ].join('|'),
  'iu',
);

export const records: LogFormat = {
  id: 'puzzle',
  name: { en: 'Enter/Leave/Change records', ko: 'Enter/Leave/Change 기록' },
  kinds: ['enter', 'leave', 'rename'],
  startsEmpty: true,
  recognise: (head) =>
    clueAt(findTable(head)?.offset ?? -1) ?? weakClue(head.normalize('NFKC').search(FIRST_RECORD)),
  read: (parts) => readJoined(parts, readPuzzleLog),
};

export function readPuzzleLog(text: string): ChatLog {
  const { records: events, warnings } = readRecords(text, MAX_EVENTS);
  return { format: 'puzzle', events, messages: 0, warnings };
}

import { findTable } from '../input/records/table.js';
import { printable } from '../text/escape.js';
import { linesOf } from '../text/lines.js';
import type { LogFormat } from './chat-log.js';
import { DIALECTS } from './dialects.js';
import { macDelimiter } from './mac-export.js';
import { readSystemLine } from './system-lines.js';

/** `export` is KakaoTalk's, but has no line that tells which app wrote it, and so no event. */
export type Recognised = LogFormat | 'export';

const SAVED_DATE = /^(?:저장한 날짜|Date Saved)\s?:/;
const ACTION = /(?<![a-z])(?:enter|leave|change)(?![a-z])/i;
const LINES_SEARCHED = 5000;

/** The first line that only one app would write decides: later ones may have been pasted. */
export function recognise(text: string): Recognised | undefined {
  let isTable = findTable(text) !== undefined;
  let likely: Recognised | undefined;
  let searched = 0;
  for (const line of linesOf(text)) {
    const start = line.text.slice(0, 4000);
    const head = printable(start.normalize()).trim();
    // Then the first line was a room's name, whatever it looked like.
    if (SAVED_DATE.test(head)) isTable = false;
    const [android, ios] = [DIALECTS.android(head).type, DIALECTS.ios(head).type];
    if (android !== ios && !isTable) return android === 'bare' ? 'ios' : 'android';
    if (DIALECTS.windows(head).type !== 'bare') return 'windows';
    if (likely !== 'export' && !isTable && macDelimiter(start)) return 'mac';
    if (android === 'message' || SAVED_DATE.test(head)) likely = 'export';
    else if (ACTION.test(head.normalize('NFKC'))) likely ??= 'puzzle';
    // Notices with nothing around them are a piece of a Windows export.
    else if (likely !== 'puzzle' && isFirmNotice(head)) likely = 'windows';
    if (++searched === LINES_SEARCHED) break;
  }
  return isTable ? 'puzzle' : likely;
}

function isFirmNotice(line: string): boolean {
  const said = readSystemLine(line);
  return said?.kind !== undefined && !said.isCommonplace;
}

import { linesOf } from '../../text/lines.js';
import { refusalAt } from '../place.js';
import { unclear } from '../unclear.js';
import {
  ACTION,
  fieldsOf,
  isStamp,
  kindOf,
  MAX_NAME_LENGTH,
  type OnDraft,
  STAMP,
  takesNickname,
} from './record.js';
import type { Unreviewed } from './review.js';

const MARK_BETWEEN = /^[,;，；、/|]$/;
// A bullet or a number before a record, as in a list pasted from a document.
const LIST_MARK = /^(?:[-*•]|\d+[.):]?)\s+/;
const SEPARATOR = RegExp(String.raw`[,;，；、](?=\s*(?:(\p{L}{4,6})\s|${STAMP}\s+\p{L}|$))`, 'gu');
const WORD = RegExp(String.raw`${STAMP}(?=\s+${ACTION}\s)|\S+`, 'gi');

const NAME = `[\\w가-힣]{1,${MAX_NAME_LENGTH}}`;
const EXACT_LINE = RegExp(
  `(?:(Enter|Change) (${NAME}) (${NAME})|Leave (${NAME}))(?:\\r?\\n|$)`,
  'y',
);

/**
 * Nothing unless every line is just as the puzzle writes it. Such lines need no other check, which
 * halves the time for a million of them.
 */
export function readExactLines(text: string, max: number): Unreviewed | undefined {
  const { records, offsets }: Unreviewed = { records: [], offsets: [] };
  for (EXACT_LINE.lastIndex = 0; EXACT_LINE.lastIndex < text.length;) {
    const match = EXACT_LINE.exec(text);
    if (!match || records.length === max) return undefined;
    const [, action = 'Leave', id = match[4], nickname = ''] = match;
    records.push({ kind: kindOf(action)!, nickname, id });
    offsets.push(match.index);
  }
  return { records, offsets };
}

/** One record a line. A comma or semicolon that ends every line is not part of the nickname. */
export function readLines(text: string, onDraft: OnDraft): void {
  const isPunctuated = !/[^\s,;，；、][^\S\r\n]*[\r\n]/.test(text.trim());
  for (const line of linesOf(text)) {
    const record = line.text.trimEnd().replace(LIST_MARK, '');
    if (!isPunctuated) onDraft(line.offset, fieldsOf(record));
    else for (const piece of separate(record)) onDraft(line.offset, fieldsOf(piece));
  }
}

/** A log on one line: the action says how many of the next words belong to it. */
export function readWords(text: string, onDraft: OnDraft): void {
  let start = 0;
  for (const piece of separate(text)) {
    const end = start + piece.length;
    if (text[end] === ',' && /,\s?$/.test(piece.slice(-2))) throw refusalAt(text, end, unclear.gap);
    let fields: string[] = [];
    let offset = start;
    for (const { 0: word, index } of piece.matchAll(WORD)) {
      if (fields.length === 0 && MARK_BETWEEN.test(word)) continue;
      if (fields.push(word) === 1) offset = start + index;
      const action = isStamp(fields[0]) ? 1 : 0;
      if (fields.length - action < (takesNickname(kindOf(fields[action] ?? '')) ? 3 : 2)) continue;
      onDraft(offset, fields);
      fields = [];
    }
    if (fields.length > 0) onDraft(offset, fields);
    start = end + 1;
  }
}

/** Cuts at each separator that ends the text or comes before a record. */
function* separate(text: string): Generator<string> {
  let start = 0;
  for (const match of text.matchAll(SEPARATOR)) {
    if (match[1] !== undefined && !kindOf(match[1])) continue;
    yield text.slice(start, match.index);
    start = match.index + 1;
  }
  if (start < text.length) yield text.slice(start);
}

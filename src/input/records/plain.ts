import { linesOf } from '../../text/lines.js';
import { gapAt } from '../unclear.js';
import { fieldsOf, kindOf, type OnDraft, takesNickname } from './record.js';

const MARK_BETWEEN = /^[,;，；、/|]$/;
// A bullet or a number before a record, as in a list pasted from a document.
const LIST_MARK = /^(?:[-*•]|\d+[.):]?)\s+/;
const SEPARATOR = /[,;，；、](?=\s*(?:(\p{L}{5,6})\s|$))/gu;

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
    if (text[end] === ',' && /,\s?$/.test(piece.slice(-2))) throw gapAt(text, end);
    let fields: string[] = [];
    let offset = start;
    for (const { 0: word, index } of piece.matchAll(/\S+/g)) {
      if (fields.length === 0 && MARK_BETWEEN.test(word)) continue;
      if (fields.push(word) === 1) offset = start + index;
      if (fields.length < (takesNickname(kindOf(fields[0])) ? 3 : 2)) continue;
      onDraft(offset, fields);
      fields = [];
    }
    if (fields.length > 0) onDraft(offset, fields);
    start = end + 1;
  }
}

/** Cuts at each separator that ends the text or comes before an action and its id. */
function* separate(text: string): Generator<string> {
  let start = 0;
  for (const match of text.matchAll(SEPARATOR)) {
    if (match[1] !== undefined && !kindOf(match[1])) continue;
    yield text.slice(start, match.index);
    start = match.index + 1;
  }
  if (start < text.length) yield text.slice(start);
}

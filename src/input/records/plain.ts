import { linesOf } from '../../text/lines.js';
import { actionOf, type Draft, fieldsOf } from './record.js';

const SEPARATOR = /[,;，；、]/;
// A bullet or a number before a record, as in a list pasted from a document.
const LIST_MARK = /^(?:[-*•]|\d+[.):]?)\s+/;

/** One record a line. A comma or semicolon that ends every line is not part of the nickname. */
export function* lineDrafts(text: string): Generator<Draft> {
  const isPunctuated = !/[^\s,;，；、][^\S\r\n]*[\r\n]/.test(text.trim());
  for (const line of linesOf(text)) {
    const record = line.text.trimEnd().replace(LIST_MARK, '');
    const pieces = isPunctuated ? separate(record) : [record];
    for (const piece of pieces) yield { offset: line.offset, fields: fieldsOf(piece) };
  }
}

/** Cuts at each separator that ends the text or comes before an action and its id. */
function* separate(text: string): Generator<string> {
  let start = 0;
  for (const match of text.matchAll(/[,;，；、](?=\s*(?:(\p{L}{5,6})\s|$))/gu)) {
    if (match[1] !== undefined && !actionOf(match[1])) continue;
    yield text.slice(start, match.index);
    start = match.index + 1;
  }
  if (start < text.length) yield text.slice(start);
}

/** A log on one line: the action says how many of the next words belong to it. */
export function* countedDrafts(text: string): Generator<Draft> {
  let start = 0;
  for (const piece of separate(text)) {
    let draft: Draft | undefined;
    for (const { 0: word, index } of piece.matchAll(/\S+/g)) {
      if (!draft && word.length === 1 && (SEPARATOR.test(word) || '/|'.includes(word))) continue;
      draft ??= { offset: start + index, fields: [] };
      draft.fields.push(word);
      if (draft.fields.length < (actionOf(draft.fields[0]) === 'Leave' ? 2 : 3)) continue;
      yield draft;
      draft = undefined;
    }
    if (draft) yield draft;
    start += piece.length + 1;
  }
}

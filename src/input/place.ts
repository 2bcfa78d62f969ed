import type { Phrase } from '../text/language.js';
import { type Place, Refusal } from '../text/refusal.js';
import { shorten } from '../text/shorten.js';

const BEFORE = 24;
const AFTER = 36;

export function placeOf(text: string, offset: number): Place {
  let line = 1;
  let lineStart = 0;
  for (let at = 0; at < offset; at += 1) {
    if (text[at] !== '\n' && (text[at] !== '\r' || text[at + 1] === '\n')) continue;
    line += 1;
    lineStart = at + 1;
  }
  const from = Math.max(lineStart, offset - BEFORE);
  const before = (from > lineStart ? '…' : '') + text.slice(from, offset).trimStart();
  const [after] = text.slice(offset, offset + AFTER + 1).split(/[\r\n]/);
  const excerpt = `${before}▶${shorten(after, AFTER).trimEnd()}`;
  return { line, column: offset - lineStart + 1, excerpt };
}

export function refusalAt(text: string, offset: number, reason: Phrase): Refusal {
  return new Refusal(reason, { place: placeOf(text, offset) });
}

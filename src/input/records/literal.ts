import { refusalAt } from '../place.js';
import { unclear } from '../unclear.js';
import {
  ACTION,
  fieldNamed,
  fieldsOf,
  isStamp,
  kindOf,
  type OnDraft,
  TIME_FIELD,
} from './record.js';

// What may stand between strings: punctuation, comments, and the ways to begin a list.
const FILLER =
  /[\s,;，；]+|(?:\/\/|#)[^\r\n]*|(?!enter|leave|change|kick)(?:new\s+)?[a-z][\w.]{0,30}(?:<\w{0,9}>)?(?:\[\])?\s*(?=[({])|[[({［]|[\])}］]|null|None/iy;
const CLOSERS: Record<string, string> = {
  '"': '"',
  "'": "'",
  '`': '`',
  '＂': '＂',
  '“': '”“"',
  '”': '”“"',
  '‘': "’‘'",
  '’': "’‘'",
};
// An id may be a number, and a key that is not read may hold anything.
const SCALAR = /-?\d[\d.e+-]{0,40}|true|false/iy;
const ESCAPE = /\\(?:u\{([\da-f]{1,6})\}|u([\da-f]{4})|U([\dA-F]{8})|x([\da-f]{2})|(.))/gi;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', 0: '\0' };
// What only the start of a string would have around it.
const OPENS_STRING = RegExp(
  String.raw`(?<=[,;:，[({]\s{0,9}).|.(?=\s?${ACTION}\b|\d{4}-\d\d-)`,
  'iy',
);

const refusals = {
  notAString: {
    en: 'Each record in this list must be in quotes.',
    ko: '목록의 기록은 모두 따옴표로 묶어 주세요.',
  },
  unclosedQuote: { en: 'This quote is never closed.', ko: '따옴표가 닫히지 않았습니다.' },
  runTogether: {
    en: 'This quote opens a string before the last one has ended. A quote or a comma is missing before it.',
    ko: '앞의 문자열이 끝나기 전에 새 따옴표가 열렸습니다. 이 앞에 따옴표나 쉼표가 빠졌습니다.',
  },
  unclosedList: {
    en: 'The list is never closed. Was it cut short?',
    ko: '목록의 괄호가 닫히지 않았습니다. 뒷부분이 잘리지 않았는지 확인해 주세요.',
  },
};

function skipFiller(text: string, offset: number): number {
  FILLER.lastIndex = offset;
  return FILLER.test(text) ? FILLER.lastIndex : offset;
}

/** Where the first thing that is not a list's opening stands. */
export function contentStart(text: string): number {
  let offset = 0;
  for (let next; (next = skipFiller(text, offset)) > offset;) offset = next;
  return offset;
}

export function isQuote(character: string): boolean {
  return character in CLOSERS;
}

/** Strings in a list: each a whole record, or one field of an inner list or object. */
export function readLiteral(text: string, onDraft: OnDraft): void {
  let parts: { offset: number; fields: string[] } | undefined;
  let field: number | undefined;
  let stamp: string | undefined;
  let depth = 0;
  for (let offset = 0; offset < text.length;) {
    const token = isQuote(text[offset])
      ? readString(text, offset)
      : (parts || field !== undefined) && readScalar(text, offset);
    if (!token) {
      const next = skipFiller(text, offset);
      if (next === offset) throw refusalAt(text, offset, refusals.notAString);
      if (depth > 0 && text[offset] === ',') refuseGap(text, offset, next);
      if ('[({［'.includes(text[offset])) depth += 1;
      if ('])}］'.includes(text[offset])) {
        depth -= 1;
        if (parts) onDraft(parts.offset, parts.fields, stamp);
        parts = undefined;
      }
      if (!parts && '[{}]'.includes(text[offset])) stamp = undefined;
      if (text[offset].trim()) field = undefined;
      offset = next;
      continue;
    }
    const { value, end } = token;
    const key = text[end] !== ',' && /^\s{0,9}:/.exec(text.slice(end, end + 10));
    const isWanted = !key && field !== -1;
    if (isWanted && field === TIME_FIELD) stamp = value;
    else if (isWanted && (parts || field || kindOf(value) || isStamp(value))) {
      parts ??= { offset, fields: [] };
      parts.fields[field ?? parts.fields.length] = value;
    } else if (isWanted) onDraft(offset, fieldsOf(value));
    field = key ? fieldNamed(value) : undefined;
    offset = key ? end + key[0].length : end;
  }
  if (parts) onDraft(parts.offset, parts.fields);
  if (depth > 0) throw refusalAt(text, text.trimEnd().length, refusals.unclosedList);
}

/** Refuses a second comma in the filler that runs from a comma to `end`. */
function refuseGap(text: string, comma: number, end: number): void {
  const second = text.lastIndexOf(',', end - 1);
  if (second > comma) throw refusalAt(text, second, unclear.gap);
}

interface Token {
  value: string;
  end: number;
}

function readScalar(text: string, offset: number): Token | undefined {
  SCALAR.lastIndex = offset;
  const value = SCALAR.exec(text)?.[0];
  return value === undefined ? undefined : { value, end: offset + value.length };
}

function readString(text: string, open: number): Token {
  const closers = CLOSERS[text[open]];
  for (let at = open + 1; at < text.length && text[at] !== '\n' && text[at] !== '\r'; at += 1) {
    if (text[at] === '\\') at += 1;
    else if (closers.includes(text[at])) {
      if (/^[\s,;:，；\])}］]?$/.test(text.charAt(at + 1))) {
        return { value: valueOf(text.slice(open + 1, at)), end: at + 1 };
      }
      // Otherwise it is in the middle of a nickname, as in ‘O’Neil’, unless it opens the next.
      OPENS_STRING.lastIndex = at;
      if (OPENS_STRING.test(text)) throw refusalAt(text, at, refusals.runTogether);
    }
  }
  throw refusalAt(text, open, refusals.unclosedQuote);
}

/** Trimmed before it is unescaped, so that `\u0020` can put a space at either end of a nickname. */
function valueOf(written: string): string {
  if (!written.includes('\\')) return written.trim();
  const value = written.trim().replace(ESCAPE, unescaped);
  return /[\t\r\n]/.test(value) ? value.trim() : value;
}

function unescaped(escape: string, ...groups: (string | undefined)[]): string {
  const [braced, short, long, byte, character = ''] = groups;
  const digits = braced ?? short ?? long ?? byte;
  if (digits === undefined)
    return CONTROLS[character] ?? (/\w/.test(character) ? escape : character);
  const code = parseInt(digits, 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : escape;
}

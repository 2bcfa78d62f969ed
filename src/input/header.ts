import type { Phrase } from '../text/language.js';
import { linesOf } from '../text/lines.js';
import { type Arrangement, type Group, isGroup, pickFrom } from './group.js';
import { blank } from './pasted.js';
import { refusalAt } from './place.js';
import type { Parameter } from './signature.js';
import { unclear } from './unclear.js';

const RESULT_NAMES = ['result', 'answer', 'return', 'expected', 'output', '결과', '정답'];
const DELIMITERS = ['\t', '|', ';', ','];
const HEAD_LENGTH = 2000;
const GAP = '[\\s|,;"]';
const MARKDOWN_RULE = '(?:[\\s|:]{0,80}-{2,80}:?)*';

const refusals = {
  noColumn: (name: string, names: string[]): Phrase => ({
    en: `The table has no column for ${name}. It needs ${names.join(', ')}, each with its heading on one line.`,
    ko: `표에 ${name} 열이 없습니다. 머리글 한 줄에 ${names.join(', ')} 열이 모두 있어야 합니다.`,
  }),
  emptyColumn: (name: string): Phrase => ({
    en: `The column ${name} has no value.`,
    ko: `${name} 열에 값이 없습니다.`,
  }),
  columnTwice: {
    en: 'Two columns have the same heading. Keep one of them.',
    ko: '머리글이 같은 열이 두 개입니다. 하나만 남겨 주세요.',
  },
};

export interface Header {
  /** The text, with the header and any title above it blanked. */
  text: string;
  /** Each heading as a key, or `''` for a column that has none. No headings means no header. */
  keys: string[];
  /** What divides the columns, if the header has a line of its own. */
  delimiter?: string;
}

/** `win_nums` is `winNums` in Kotlin and `win\_nums` in Markdown. The result has many names. */
export function keyOf(name: string): string {
  const key = name.toLowerCase().replace(/[\s_\\"`*]/g, '');
  return RESULT_NAMES.includes(key) ? 'result' : key;
}

export function findHeader(text: string, parameters: Parameter[]): Header {
  const header = sheetHeader(text, parameters) ?? leadingNames(text, parameters);
  if (header.keys.length === 0) refusePartialHeader(text, parameters);
  return header;
}

/** A line near the top that has a cell for each parameter, in any order and among others. */
function sheetHeader(text: string, parameters: Parameter[]): Header | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  for (const line of linesOf(head)) {
    const end = line.offset + line.text.length;
    if (end === HEAD_LENGTH) break;
    // An indent may be an empty first cell.
    const indent = /\t*$/.exec(head.slice(0, line.offset))![0];
    for (const delimiter of DELIMITERS.filter((one) => line.text.includes(one))) {
      const keys = (indent + line.text).split(delimiter).map(keyOf);
      const named = parameters.map(({ name }) => keys.indexOf(keyOf(name)));
      const hasValues = keys.some((key) => /^(?:result)?[\d[({]/.test(key));
      if (named.includes(-1) || hasValues || keys.filter(Boolean).length < 2) continue;
      if (named.some((column) => keys.lastIndexOf(keys[column]) > column)) {
        throw refusalAt(text, line.offset, refusals.columnTwice);
      }
      const length = end + RegExp(`^${MARKDOWN_RULE}`).exec(head.slice(end))![0].length;
      return { text: blank(text.slice(0, length)) + text.slice(length), keys, delimiter };
    }
  }
  return undefined;
}

/** The names before any value: a header whose line end was lost, or Python's `n, k, enemy = …`. */
export function leadingNames(text: string, parameters: { name: string }[]): Header {
  const name = `(?:${parameters.map((one) => one.name.replace('_', '\\\\?_?')).join('|')})`;
  const names = parameters.map(() => name).join(`${GAP}+`);
  const result = `(?:${GAP}+(?:${RESULT_NAMES.join('|')}))?`;
  const end = `(?: *=|(?=${GAP})"?(?! *:)${MARKDOWN_RULE})`;
  const match = RegExp(`^${GAP}*(${names}${result})${end}`, 'i').exec(text.slice(0, HEAD_LENGTH));
  const keys = match?.[1].split(RegExp(`${GAP}+`)).map(keyOf) ?? [];
  if (!match || new Set(keys).size < keys.length) return { text, keys: [] };
  return { text: blank(match[0]) + text.slice(match[0].length), keys };
}

/** A first line that has several of the names and no values. */
function refusePartialHeader(text: string, parameters: Parameter[]): void {
  const names = parameters.map(({ name }) => name);
  const line = /^[^\d=:\r\n]*(?=[\r\n])/.exec(text.slice(0, HEAD_LENGTH).trimStart())?.[0] ?? '';
  const keys = line.split(RegExp(GAP)).map(keyOf);
  const absent = names.filter((name) => !keys.includes(keyOf(name)));
  if (absent.length > 0 && names.length - absent.length > 1) {
    throw refusalAt(text, text.indexOf(line), refusals.noColumn(absent[0], names));
  }
}

/** `n 7 k 3`, or a sheet with the names in its first column, as `n=7 k=3`. */
export function labelBareNames(text: string, parameters: Parameter[]): string {
  const names = parameters.map(({ name }) => name).join('|');
  const bare = `\\b(${names})\\b(?![\\s,;|"']{0,40}(?:[=:]|(?:${names})\\b))(?:[ \\t,;|"]|(?=[\\r\\n]))`;
  const startsWithName = RegExp(`^[\\s|",;]*${bare}`, 'i').test(text.slice(0, HEAD_LENGTH));
  return startsWithName ? text.replace(RegExp(bare, 'gi'), '$1=') : text;
}

/** Gives each parameter the values under its heading, unless the rows ignore the columns. */
export function arrangeByColumn(
  { text, keys, delimiter }: Header,
  root: Group,
  parameters: Parameter[],
): Arrangement | undefined {
  if (delimiter === undefined) return undefined;
  const columns = columnsOfItems(text, root, delimiter);
  const [first, last] = [keys.findIndex(Boolean), keys.findLastIndex(Boolean)];
  const isLoose =
    columns.every((one) => one === 0) ||
    columns.some((one) => one < first || one > last) ||
    isOneWrappedRow(text.slice(root.starts[0]), delimiter, keys, parameters);
  const wanted = ['', 'result', ...parameters.map(({ name }) => keyOf(name))];
  if (isLoose && keys.every((key) => wanted.includes(key))) return undefined;

  // A list may run on under empty headings, as it does under merged cells.
  const headings = keys.map((_, column) => keys.slice(0, column + 1).findLast(Boolean));
  const under = (key: string): Group =>
    pickFrom(root, (index) => headings[Math.min(columns[index], last)] === key);
  const args = parameters.map(({ name, shape }) => {
    const { items, starts, start } = under(keyOf(name));
    if (items.length === 0) throw refusalAt(text, root.starts[0] ?? 0, refusals.emptyColumn(name));
    const isWhole = shape.kind !== 'list' || (isGroup(items[0]) && shape.of.kind !== 'list');
    if (isWhole && /[\r\n]/.test(text.slice(start, starts[1] ?? start))) {
      throw refusalAt(text, starts[1], unclear.secondRow);
    }
    return { items, starts, start, labels: [] };
  });
  const result = under('result');
  return { args, result: result.items.length > 0 ? result : undefined };
}

/** One cell for each heading, with line ends only inside the lists. */
function isOneWrappedRow(
  body: string,
  delimiter: string,
  keys: string[],
  parameters: Parameter[],
): boolean {
  const cells = body.trimEnd().split(RegExp(`[${delimiter}](?! ?[\\r\\n])`), keys.length + 1);
  const lists = parameters
    .filter(({ shape }) => shape.kind === 'list')
    .map(({ name }) => keyOf(name));
  const wrapped = keys.filter((_, column) => /[\r\n]/.test(cells[column] ?? ''));
  return (
    cells.length === keys.length &&
    wrapped.length > 0 &&
    wrapped.every((key) => lists.includes(key))
  );
}

/** The column of each outermost item. Brackets keep a cell together, as quotes do. */
function columnsOfItems(text: string, { starts }: Group, delimiter: string): Int32Array {
  let [at, column, depth, isQuoted] = [0, 0, 0, false];
  return starts.map((start) => {
    for (; at < start; at += 1) {
      const character = text[at];
      if ('[({'.includes(character)) depth += 1;
      else if ('])}'.includes(character)) depth -= 1;
      else if (depth > 0) continue;
      else if (character === '"') isQuoted = !isQuoted;
      else if (isQuoted && /^, ?,/.test(text.slice(at, at + 3)))
        throw refusalAt(text, text.indexOf(',', at + 1), unclear.gap);
      else if (isQuoted) continue;
      else if (character === delimiter) column += 1;
      else if (character === '\n' || character === '\r') column = 0;
    }
    return column;
  });
}

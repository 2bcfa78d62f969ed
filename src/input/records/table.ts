import { linesOf } from '../../text/lines.js';
import { rowsOf } from '../rows.js';
import { actionOf, type Draft, fieldsOf } from './record.js';

const DELIMITERS = [',', '\t', ';', '|'];
const LINES_SEARCHED = 10;
const HEAD_LENGTH = 4000;
const COLUMN_NAMES = [
  /^(action|event|type|kind|command|records?|동작|행동|명령어?|종류|구분|기록)$/,
  /^(id|uid|user|userid|(유저|사용자)?(아이디|id))$/,
  /^(nickname|nick|name|username|닉네임|이름)$/,
];

/** Which of a record's fields a column or key holds, or -1. */
export function fieldNamed(name: string): number {
  const plain = name.normalize('NFKC').toLowerCase();
  return COLUMN_NAMES.findIndex((names) => names.test(plain.replace(/[\s_-]/g, '')));
}

export interface Table {
  delimiter: string;
  /** Where the header is, or the first record. Above a header there may be a title. */
  offset: number;
}

/** Finds a header near the top, or a first row whose first cell is an action. */
export function findTable(text: string): Table | undefined {
  let searched = 0;
  for (const line of linesOf(text)) {
    const head = line.text.slice(0, HEAD_LENGTH);
    for (const delimiter of DELIMITERS) {
      const [{ cells } = { cells: [] }] = rowsOf(head, delimiter);
      const [action = '', id = ''] = cells.filter(Boolean);
      const isRecord = searched === 0 && actionOf(action) && /^\S+$/.test(id);
      const isHeader = (columnsOf(cells)?.length ?? 0) > (searched === 0 ? 0 : 1);
      if (isRecord || isHeader) return { delimiter, offset: startOf(text, line.offset) };
    }
    if (/enter|leave|change/i.test(head.normalize('NFKC').match(/\p{L}+/u)?.[0] ?? '')) break;
    if (/[^\s,;|"]/.test(head) && !/^"?sep=/i.test(head)) searched += 1;
    if (searched === LINES_SEARCHED || line.offset > HEAD_LENGTH) break;
  }
  return undefined;
}

// An indent may be an empty first cell.
function startOf(text: string, offset: number): number {
  return Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
}

/** Where a header puts the action, id and nickname; one column may hold whole records. */
function columnsOf(cells: string[]): number[] | undefined {
  const named = cells.map(fieldNamed);
  const columns = [0, 1, 2].map((field) => named.indexOf(field));
  if (!columns.includes(-1)) return columns;
  return columns[0] >= 0 && cells.filter(Boolean).length === 1 ? [columns[0]] : undefined;
}

export function* tableDrafts(text: string, table: Table): Generator<Draft> {
  let columns: number[] | undefined;
  let width = Infinity;
  let isUnderHeader = false;
  for (const { offset, cells } of rowsOf(text.slice(table.offset), table.delimiter)) {
    const hasAction = cells.some(actionOf);
    const header = hasAction ? undefined : columnsOf(cells);
    const isMarkdownRule = isUnderHeader && cells.every((cell) => /^:?-*:?$/.test(cell));
    isUnderHeader = header !== undefined;
    if (header) [columns, width] = [header, cells.length];
    if (header || isMarkdownRule) continue;
    const fields = fieldsIn(cells, columns).concat(cells.slice(width));
    yield { offset: table.offset + offset, fields };
  }
}

function fieldsIn(cells: string[], columns: number[] | undefined): string[] {
  const filled = cells.filter(Boolean);
  if (filled.length === 1) return fieldsOf(filled[0]);
  if (columns?.length === 3) return columns.map((column) => cells[column] ?? '');
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

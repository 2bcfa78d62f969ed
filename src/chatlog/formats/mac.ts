import Papa from 'papaparse';
import { printable } from '../../text/escape.js';
import { linesOf } from '../../text/lines.js';
import { counted, grouped } from '../../text/numbers.js';
import { clueAt, identityOf, type LogFormat, type Part, type Reading } from '../chat-log.js';
import type { Warning } from '../tally.js';
import { KINDS, type Notice, readNotice } from './kakaotalk/notices.js';
import { Room } from './kakaotalk/room.js';

// A spreadsheet may have changed the delimiter, the quotes, the columns' order and the dates.
const DELIMITERS = [',', ';', '\t', '|'];
const COLUMNS = ['date', 'user', 'message'];
const ROW = /^"?\d{4}-\d\d-\d\d \d\d?:\d\d(?::\d\d)?"?([,;\t])(?! )/;

const warnings = {
  brokenQuotes: (count) => ({
    en: `Perhaps misread: ${counted(count, 'row')} with a quote missing, which may hide the next row too.`,
    ko: `따옴표가 빠진 ${grouped(count)}개 행과 그다음 행은 잘못 읽었을 수 있습니다.`,
  }),
} satisfies Record<string, Warning>;

/** CSV in which a notice is a row like any other, with its subject as the sender. */
export const mac: LogFormat = {
  id: 'mac',
  name: { en: 'KakaoTalk export (Mac)', ko: '카카오톡 대화 파일(Mac)' },
  kinds: KINDS,
  recognise: (head) => clueAt(findRows(head)?.offset ?? -1),
  read,
};

/** The header, or else the first row. */
function findRows(text: string): { offset: number; delimiter: string } | undefined {
  for (const { offset, text: line } of linesOf(text)) {
    const isHeader = (delimiter: string): boolean =>
      columnsOf(line.slice(0, 4000).replaceAll('"', '').split(delimiter, 100)) !== undefined;
    const delimiter = ROW.exec(line)?.[1] ?? (/user/i.test(line) && DELIMITERS.find(isHeader));
    if (delimiter) return { offset, delimiter };
  }
  return undefined;
}

function columnsOf(cells: string[]): number[] | undefined {
  const names = cells.map((cell) => cell.trim().toLowerCase());
  const columns = COLUMNS.map((name) => names.indexOf(name));
  return columns.includes(-1) ? undefined : columns;
}

function read(parts: Part[]): Reading {
  const room = new Room();
  // papaparse takes one kind of line end.
  const plain = parts.map((part) => ({
    ...part,
    text: part.text.normalize().replace(/\r\n?/g, '\n'),
  }));
  room.tally.readParts(plain, (text) => readRows(text, room));
  return room.reading();
}

function readRows(text: string, room: Room): void {
  let columns = [0, 1, 2];
  let offset = 0;
  Papa.parse<string[]>(text, {
    delimiter: findRows(text)?.delimiter ?? ',',
    newline: '\n',
    fastMode: false,
    step({ data: cells, errors, meta }) {
      if (errors.length > 0) room.tally.warn(warnings.brokenQuotes);
      const [date, user, message] = columns.map((column) => printable(cells[column] ?? '').trim());
      const isDated = cells.length >= COLUMNS.length && /\d/.test(date);
      const header = isDated ? undefined : columnsOf(cells);
      const notice = readNotice(message);
      if (header) columns = header;
      else if (notice && isGenuine(notice, user)) room.addNotice(notice, date);
      else if (isDated && (user || message)) room.addMessage(user);
      else room.tally.skip(offset);
      offset = meta.cursor;
    },
  });
}

function isGenuine({ kind, nicknames, inviter, isCommonplace }: Notice, user: string): boolean {
  if (user === '' || kind === undefined || kind === 'kick') return true;
  const isSubject = identityOf(inviter ?? nicknames[0]) === identityOf(user);
  return isSubject && (kind === 'invite' || !isCommonplace);
}

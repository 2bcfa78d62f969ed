import { refusalAt } from '../input/place.js';
import { rowsOf } from '../input/rows.js';
import { printable } from '../text/escape.js';
import { linesOf } from '../text/lines.js';
import { identityOf } from './chat-log.js';
import { addEvents, type Findings, noFindings } from './findings.js';
import { timeOf } from './stamps.js';
import { readSystemLine, type SystemLine } from './system-lines.js';
import { faults } from './words.js';

// A spreadsheet may have changed the delimiter, the quotes, the columns' order and the dates.
const DELIMITERS = [',', ';', '\t', '|'];
const COLUMNS = ['date', 'user', 'message'];
const ROW = /^"?\d{4}-\d\d-\d\d \d\d?:\d\d(?::\d\d)?"?([,;\t])(?! )/;
/** A title may stand above the header, but a long run of such rows is not an export. */
const MOST_STRAY_ROWS = 1000;

/** The delimiter, if the line is a Mac export's header or one of its rows. */
export function macDelimiter(line: string): string | undefined {
  const isHeader = (delimiter: string): boolean =>
    columnsOf(line.replaceAll('"', '').split(delimiter, 100)) !== undefined;
  return ROW.exec(line)?.[1] ?? DELIMITERS.find(isHeader);
}

function columnsOf(cells: string[]): number[] | undefined {
  const names = cells.map((cell) => cell.trim().toLowerCase());
  const columns = COLUMNS.map((name) => names.indexOf(name));
  return columns.includes(-1) ? undefined : columns;
}

/** CSV in which a notice is a row like any other, with its subject as the sender. */
export function readMacExport(text: string): Findings {
  const findings = noFindings();
  let delimiter: string | undefined;
  for (const line of linesOf(text)) if ((delimiter = macDelimiter(line.text.slice(0, 4000)))) break;
  let columns = [0, 1, 2];
  const strays: number[] = [];
  for (const { offset, cells } of rowsOf(text, delimiter ?? ',')) {
    const [date, user, message] = columns.map((column) => printable(cells[column] ?? '').trim());
    const isDated = cells.length >= COLUMNS.length && /\d/.test(date);
    if (!isDated) columns = columnsOf(cells) ?? columns;
    const said = readSystemLine(message);
    if (isDated || said) strays.length = 0;
    else if (strays.push(offset) > MOST_STRAY_ROWS)
      throw refusalAt(text, strays[0], faults.notRows);

    if (said && isGenuine(said, user)) addEvents(findings, said, timeOf(date));
    else if (isDated && (user || message)) {
      findings.messages += 1;
      findings.senders.add(user);
    }
  }
  return findings;
}

function isGenuine({ kind, nicknames, inviter, isCommonplace }: SystemLine, user: string): boolean {
  if (user === '' || kind === undefined || kind === 'kick') return true;
  const isSubject = identityOf(inviter ?? nicknames[0]) === identityOf(user);
  return isSubject && (kind === 'invite' || !isCommonplace);
}

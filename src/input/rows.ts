const MAX_COLUMNS = 1000;

export interface Row {
  offset: number;
  cells: string[];
}

/**
 * The rows of CSV that are not empty, with their cells trimmed. A quote that does not close a cell
 * is text. csv-parse would build an error for each row that is short of a cell, as Leave's are.
 */
export function* rowsOf(text: string, delimiter: string): Generator<Row> {
  const endFrom = skipper(text, `[^${delimiter}\\r\\n]*`);
  const rowFrom = skipper(text, `(?:[${delimiter} \\r\\n]*[\\r\\n])?`);
  let row: Row = { offset: rowFrom(0), cells: [] };
  for (let start = row.offset; start <= text.length;) {
    let end = endFrom(start);
    let cell = text.slice(start, end).trim();
    if (cell.startsWith('"')) {
      const open = text.indexOf('"', start);
      const close = closingQuote(text, open);
      if (close > 0 && text.slice(close + 1, endFrom(close)).trim() === '') {
        const quoted = text.slice(open + 1, close);
        cell = quoted.replaceAll('""', '"').trim();
        end = endFrom(close);
      }
    }
    if (row.cells.length < MAX_COLUMNS) row.cells.push(cell);
    start = end + 1;
    if (text[end] === delimiter) continue;
    if (row.cells.some(Boolean)) yield row;
    start = rowFrom(start);
    row = { offset: start, cells: [] };
  }
}

/** From an offset to the end of what `pattern` matches there. */
function skipper(text: string, pattern: string): (offset: number) => number {
  const sticky = new RegExp(pattern, 'y');
  return (offset) => {
    sticky.lastIndex = offset;
    return sticky.test(text) ? sticky.lastIndex : offset;
  };
}

function closingQuote(text: string, open: number): number {
  let quote = text.indexOf('"', open + 1);
  while (quote > 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote;
}

import { readFileSync, writeFileSync } from 'node:fs';
import Libsql from 'libsql';

const PAGE_BYTES = 4096;

/** Fills the first page of a table or an index with rubbish. */
export function overwriteTable(path: string, name: string) {
  const query = new Libsql(path).prepare('select rootpage from sqlite_schema where name = ?');
  const [page] = query.pluck().all(name);
  writeFileSync(path, readFileSync(path).fill(0xab, (page - 1) * PAGE_BYTES, page * PAGE_BYTES));
}

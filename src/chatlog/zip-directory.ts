const END_MARK = 'PK\x05\x06';
const END_64_MARK = 'PK\x06\x06';
const ENTRY_MARK = 0x02014b50;
const IN_ZIP_64 = 0xffffffff;

export interface Listed {
  name: string;
  isDeflated: boolean;
  checksum: number;
  packed: Buffer;
}

/**
 * The entries as a zip's directory lists them; it throws if that is damaged. fflate's readers either
 * trust the claimed sizes or guess where an entry ends, and neither checks the checksum.
 */
export function* listZip(archive: Buffer): Generator<Listed> {
  const end = archive.lastIndexOf(END_MARK);
  if (end < 0) throw new RangeError('No directory');
  let at = archive.readUInt32LE(end + 16);
  if (at === IN_ZIP_64) at = readLong(archive, archive.lastIndexOf(END_64_MARK, end) + 48);
  while (archive.readUInt32LE(at) === ENTRY_MARK) {
    const entry = archive.subarray(at);
    const nameEnd = 46 + entry.readUInt16LE(28);
    const extraEnd = nameEnd + entry.readUInt16LE(30);
    const [, packedSize, header] = widened(
      [24, 20, 42].map((field) => entry.readUInt32LE(field)),
      entry.subarray(nameEnd, extraEnd),
    );
    const start =
      header + 30 + archive.readUInt16LE(header + 26) + archive.readUInt16LE(header + 28);
    yield {
      name: entry.toString('utf8', 46, nameEnd),
      isDeflated: entry.readUInt16LE(10) !== 0,
      checksum: entry.readUInt32LE(16),
      packed: archive.subarray(start, start + packedSize),
    };
    at += extraEnd + entry.readUInt16LE(32);
  }
  const isWhole = at === end || archive.toString('latin1', at, at + 4) === END_64_MARK;
  if (!isWhole) throw new RangeError('The directory breaks off');
}

/** Zip64 moves numbers to the extra block whose tag is 1. */
function widened(numbers: number[], extra: Buffer): number[] {
  if (!numbers.includes(IN_ZIP_64)) return numbers;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let moved = 0;
  return numbers.map((value) =>
    value === IN_ZIP_64 ? readLong(extra, at + 4 + 8 * moved++) : value,
  );
}

function readLong(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at));
}

import { crc32, inflateRawSync } from 'node:zlib';
import { Refusal } from '../text/refusal.js';
import { faults } from './words.js';
import { listZip } from './zip-directory.js';

const MAX_UNZIPPED_MIB = 50;
const MAX_ENTRIES = 1000;

export interface ZipEntry {
  name: string;
  bytes: Buffer;
}

export function isZip(bytes: Uint8Array): boolean {
  return ['504b0304', '504b0506'].includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'));
}

/** The wanted entries. The limit counts the bytes that come out, not the sizes that are claimed. */
export function unzip(archive: Uint8Array, isWanted: (name: string) => boolean): ZipEntry[] {
  const tooLarge = new Refusal(faults.zipTooLarge(MAX_UNZIPPED_MIB));
  const entries: ZipEntry[] = [];
  let room = MAX_UNZIPPED_MIB * 2 ** 20;
  try {
    for (const { name, isDeflated, checksum, packed } of listZip(Buffer.from(archive))) {
      if (!isWanted(name)) continue;
      if (entries.length === MAX_ENTRIES) throw new Refusal(faults.tooManyParts(MAX_ENTRIES));
      const bytes = isDeflated ? inflateRawSync(packed, { maxOutputLength: room + 1 }) : packed;
      room -= Math.max(bytes.length, packed.length);
      if (room < 0) throw tooLarge;
      if (crc32(bytes) !== checksum) throw new Refusal(faults.damagedZip);
      entries.push({ name, bytes });
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw isTooLarge ? tooLarge : new Refusal(faults.damagedZip);
  }
  return entries;
}

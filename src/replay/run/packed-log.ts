import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { ChatLog } from '../../chatlog/index.js';

const PIECE_BYTES = 128 * 1024;

/** A preview's log as it is stored: the events, and never the file, which holds chat text. */
export function packLog(log: ChatLog): Uint8Array[] {
  const bytes = deflateRawSync(JSON.stringify(log), { level: 1 });
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
}

export function unpackLog(pieces: Uint8Array[]): ChatLog {
  return JSON.parse(inflateRawSync(Buffer.concat(pieces)).toString()) as ChatLog;
}

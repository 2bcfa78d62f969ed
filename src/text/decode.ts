import iconv from 'iconv-lite';
import { isAscii } from 'node:buffer';
import { createRequire } from 'node:module';
import { Refusal } from './refusal.js';

const require = createRequire(import.meta.url);

const SAMPLE_BYTES = 1024;
const STEP = 256;
const DETECTION = {
  includeEncodings: ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp949'],
  // One bad byte rules UTF-8 out. Unless this is set, jschardet then warns on the console.
  noMatchEncoding: 'utf-8',
};

const notText = {
  en: 'The file is not text in UTF-8, UTF-16 or CP949. Save it as plain text and try again.',
  ko: 'UTF-8, UTF-16, CP949 텍스트 파일이 아닙니다. 일반 텍스트로 저장한 뒤 다시 시도해 주세요.',
};

/** UTF-8, UTF-16 or CP949. A bad byte becomes U+FFFD, for the reader to warn of. */
export function decodeText(bytes: Uint8Array): string {
  // Loaded on first use, as its models take 0.2 s and 50 MB.
  const { chardet } = require('jschardet') as typeof import('jschardet');
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { encoding } = chardet.detect(sampleOf(buffer), DETECTION);
  // It names no encoding for a picture, but none for a room called "MZ" or "BMW" either.
  if (encoding === null && buffer.includes(0)) throw new Refusal(notText);
  return iconv.decode(buffer, encoding?.replace(/-sig$/i, '') ?? DETECTION.noMatchEncoding);
}

/**
 * The first bytes that tell the encodings apart. They are few, because jschardet rules CP949 out
 * on seeing a syllable that EUC-KR lacks, such as 앜.
 */
function sampleOf(buffer: Buffer): Buffer {
  let rest = buffer;
  while (rest.length > SAMPLE_BYTES && isAscii(rest.subarray(0, STEP))) rest = rest.subarray(STEP);
  return rest.subarray(0, SAMPLE_BYTES);
}

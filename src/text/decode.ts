import iconv from 'iconv-lite';
import { isAscii, isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { Refusal } from './refusal.js';

const require = createRequire(import.meta.url);

const SAMPLE_BYTES = 16_384;
const DETECTION = {
  includeEncodings: ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp949'],
  // Unless this is one of the above, jschardet warns on the console.
  noMatchEncoding: 'ascii',
};

const notText = {
  en: 'The file is not text in UTF-8, UTF-16 or CP949. Save it as plain text and try again.',
  ko: 'UTF-8, UTF-16, CP949 텍스트 파일이 아닙니다. 일반 텍스트로 저장한 뒤 다시 시도해 주세요.',
};

/** UTF-8, UTF-16 or CP949. A bad byte becomes U+FFFD, for the reader to warn of. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // Most files need no detector, whose models take 0.2 s to load and keep 50 MB.
  if (isUtf8(buffer) && !buffer.includes(0)) return iconv.decode(buffer, 'utf-8');
  const { chardet } = require('jschardet') as typeof import('jschardet');
  const sample = sampleOf(buffer);
  const { encoding } = chardet.detect(sample, DETECTION);
  if (encoding === null && sample.includes(0)) throw new Refusal(notText);
  const isUnsure = encoding === null || encoding === 'ascii' || encoding === 'utf-8';
  return isUnsure ? leastDamaged(buffer) : iconv.decode(buffer, encoding);
}

/** jschardet judges by the start, where ASCII tells it nothing. */
function sampleOf(buffer: Buffer): Buffer {
  const step = SAMPLE_BYTES / 2;
  let rest = buffer;
  while (rest.length > SAMPLE_BYTES && isAscii(rest.subarray(0, step))) rest = rest.subarray(step);
  return rest.subarray(0, SAMPLE_BYTES);
}

/** jschardet names none after one stray byte or for a rare syllable (앜), and takes 치킨 for UTF-8. */
function leastDamaged(buffer: Buffer): string {
  const [utf8, cp949] = ['utf-8', 'cp949'].map((encoding) => iconv.decode(buffer, encoding));
  const damage = (text: string): number => text.length - text.replaceAll('\ufffd', '').length;
  return damage(cp949) < damage(utf8) ? cp949 : utf8;
}

import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { Refusal } from './refusal.js';

const HEAD = 1024;

const notText = {
  en: 'The file is not text in UTF-8, UTF-16 or CP949. Save it as plain text and try again.',
  ko: 'UTF-8, UTF-16, CP949 텍스트 파일이 아닙니다. 일반 텍스트로 저장한 뒤 다시 시도해 주세요.',
};

/** UTF-8 or UTF-16, with or without a BOM, or CP949. A stray bad byte does not spoil the rest. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const encoding = encodingOf(buffer);
  const text = iconv.decode(buffer, encoding);
  const isBinary = text.slice(0, HEAD).split('\0').length > 2;
  if (isBinary || (encoding === 'cp949' && text.includes('\ufffd'))) {
    throw new Refusal(notText);
  }
  return text;
}

function encodingOf(buffer: Buffer): 'utf8' | 'utf16' | 'cp949' {
  const hasUtf16Mark = ['fffe', 'feff'].includes(buffer.toString('hex', 0, 2));
  // In UTF-16 every space, digit and line end has a zero byte.
  const head = buffer.subarray(0, HEAD);
  const zeros = head.filter((byte) => byte === 0).length;
  if (hasUtf16Mark || zeros * 16 > head.length) return 'utf16';
  return isUtf8(buffer) || isMostlyUtf8(buffer) ? 'utf8' : 'cp949';
}

function isMostlyUtf8(buffer: Buffer): boolean {
  const text = buffer.toString();
  // A bad byte becomes a three-byte �, while the bytes of a sound character become one.
  const bad = Buffer.byteLength(text) - buffer.length;
  const sound = buffer.length - text.length;
  return bad * 4 < sound;
}

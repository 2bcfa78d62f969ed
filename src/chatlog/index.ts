import { checkFileSize } from '../input/file-size.js';
import { refusalAt } from '../input/place.js';
import { isOneLine } from '../input/records/forms.js';
import { decodeText } from '../text/decode.js';
import { Refusal } from '../text/refusal.js';
import type { ChatLog } from './chat-log.js';
import { readExportLog } from './export-log.js';
import { readPuzzleLog } from './formats/records.js';
import { type Part, partsOf } from './parts.js';
import { recognise } from './recognise.js';
import { isZip } from './unzip.js';
import { faults } from './words.js';

export type { ChatEvent, ChatLog, EventKind, LogFormat } from './chat-log.js';

// Two stamps or notices, which an export never has on one line.
const RUN_TOGETHER =
  /\d:\d\d\b.{8,}\d:\d\d|(?:[왔갔냈]습니다\.|this chatroom\.).*(?:[왔갔냈]습니다|this chatroom)\./;

/** A file in any format, or a zip of parts. The content tells the format; the name never does. */
export function readLog(bytes: Uint8Array): ChatLog {
  checkFileSize(bytes.length);
  if (!isZip(bytes)) return readLogText(decodeText(bytes));
  const { parts, warnings } = partsOf(bytes);
  const log = readParts(parts);
  return { ...log, warnings: [...warnings, ...log.warnings] };
}

export function readLogText(text: string): ChatLog {
  if (text.trim() === '') throw new Refusal(faults.empty);
  const format = recognise(text);
  if (format !== 'puzzle' && isOneLine(text) && RUN_TOGETHER.test(text.slice(0, 4000))) {
    throw new Refusal(faults.lostLineBreaks);
  }
  if (!format) throw refusalAt(text, text.search(/\S/), faults.unrecognised);
  return readParts([{ text, format }]);
}

function readParts(parts: Part[]): ChatLog {
  const texts = parts.map(({ text }) => text);
  const [format, ...others] = new Set(
    parts.map((part) => part.format).filter((it) => it !== 'export'),
  );
  if (others.length > 0) throw new Refusal(faults.mixedParts);
  return format === 'puzzle' ? readPuzzleLog(texts.join('\n')) : readExportLog(texts, format);
}

import { decodeText } from '../text/decode.js';
import type { Phrase } from '../text/language.js';
import { Refusal } from '../text/refusal.js';
import { recognise, type Recognised } from './recognise.js';
import { isZip, unzip, type ZipEntry } from './unzip.js';
import { cautions, faults } from './words.js';

const JUNK = /(?:^|[/\\])(?:__MACOSX[/\\]|\.[^./\\]|Thumbs\.db$|desktop\.ini$)|[/\\]$/i;
const MEDIA =
  /\.(?:jpe?g|png|gif|webp|hei[cf]|bmp|svg|mp[34]|m4[av]|mov|avi|mkv|webm|aac|wav|ogg|pdf|hwpx?|(?:doc|xls|ppt)x?|apk|vcf|xml|html?)$/i;
const EXTENSION = /\.[a-z]+$/i;
const byNumber = new Intl.Collator('en', { numeric: true }).compare;

export interface Part {
  text: string;
  format: Recognised;
}

/** The logs in a zip, in the order of their numbers. */
export function partsOf(archive: Uint8Array): { parts: Part[]; warnings: Phrase[] } {
  const entries = unzip(archive, (name) => !JUNK.test(name) && !MEDIA.test(name));
  if (entries.some(({ bytes }) => isZip(bytes))) throw new Refusal(faults.nestedZip);
  const files = entries
    .map((entry) => ({ stem: entry.name.replace(EXTENSION, ''), text: textOf(entry) }))
    .map((file) => ({ ...file, format: recognise(file.text) }))
    .sort((one, other) => byNumber(one.stem, other.stem));
  // Beside an export, other text is something that was shared in the chat.
  const hasExport = files.some(({ format }) => format && format !== 'puzzle');
  const parts = files.filter(
    (file): file is typeof file & Part => !!file.format && hasExport === (file.format !== 'puzzle'),
  );
  if (parts.length === 0) throw new Refusal(faults.noLogInZip);
  const warnings = [];
  const missing = firstMissing(parts.map(({ stem }) => stem));
  if (missing) warnings.push(cautions.missingPart(missing));
  const series = new Set(parts.map(({ stem }) => stem.replace(/[\s_(-]{0,2}\d{0,9}\)?$/, '')));
  if (series.size > 1) warnings.push(cautions.unrelatedParts);
  if (parts.length < files.length) warnings.push(cautions.otherFiles(files.length - parts.length));
  return { parts, warnings };
}

/** An attachment that is not text has none. A part that is not text must not go missing. */
function textOf({ name, bytes }: ZipEntry): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    if (/\.(?:txt|csv)$/i.test(name)) throw error;
    return '';
  }
}

function firstMissing(stems: string[]): number | undefined {
  const numbers = stems.map((stem) => Number(/-(\d{1,3})$/.exec(stem)?.[1]));
  if (numbers.some(Number.isNaN)) return undefined;
  return numbers
    .map((_, index) => index + 1)
    .find((n) => !numbers.includes(n) && n < Math.max(...numbers));
}

import { extname } from 'node:path';
import type { Phrase } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import type { CodeLanguage } from './language.js';
import { python } from './python.js';

const codeLanguages = [javascript, python, java];

const OTHERS: Record<string, string | undefined> = {
  '.kt': 'Kotlin',
  '.cpp': 'C++',
  '.c': 'C',
  '.cs': 'C#',
  '.go': 'Go',
  '.rb': 'Ruby',
  '.rs': 'Rust',
  '.scala': 'Scala',
  '.swift': 'Swift',
  '.ts': 'TypeScript',
};

const RUNS = codeLanguages.map(({ name, extensions }) => `${name} (${extensions[0]})`).join(', ');

const refusals = {
  otherLanguage: (name: string): Phrase => ({
    en: `${name} is not supported. These are: ${RUNS}.`,
    ko: `${name} 언어는 지원하지 않습니다. 지원하는 언어: ${RUNS}`,
  }),
  unknownLanguage: (path: string): Phrase => ({
    en: `The name ${path} does not say which language it is in. These are supported: ${RUNS}.`,
    ko: `${path} 파일의 언어를 확장자로 알 수 없습니다. 지원하는 언어: ${RUNS}`,
  }),
};

export function languageOfFile(path: string): CodeLanguage {
  const extension = extname(path).toLowerCase();
  const language = codeLanguages.find(({ extensions }) => extensions.includes(extension));
  if (language) return language;
  const other = OTHERS[extension];
  throw new Refusal(other ? refusals.otherLanguage(other) : refusals.unknownLanguage(path));
}

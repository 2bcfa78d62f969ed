import { writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type CodeLanguage, JAVA_STACK_MEGABYTES } from '../study/languages.js';
import { Refusal } from '../text/refusal.js';
import { compileJava } from './java.js';
import { problems } from './problems.js';

/** A learner's file, ready to run inside its language's harness. */
export interface Program {
  language: CodeLanguage;
  command(marker: string): string[];
}

const MEGABYTES = 2048;
const HARNESSES = fileURLToPath(new URL('harness', import.meta.url));
const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

const RUNNABLE: Record<string, CodeLanguage | undefined> = {
  '.js': 'javascript',
  '.cjs': 'javascript',
  '.mjs': 'javascript',
  '.py': 'python',
  '.java': 'java',
};
const OTHERS: Record<string, string | undefined> = {
  '.kt': 'Kotlin',
  '.kts': 'Kotlin',
  '.cpp': 'C++',
  '.cc': 'C++',
  '.cxx': 'C++',
  '.c': 'C',
  '.cs': 'C#',
  '.go': 'Go',
  '.rb': 'Ruby',
  '.rs': 'Rust',
  '.scala': 'Scala',
  '.swift': 'Swift',
  '.ts': 'TypeScript',
};

function languageOfFile(path: string): CodeLanguage {
  const extension = extname(path).toLowerCase();
  const language = RUNNABLE[extension];
  if (language) return language;
  const other = OTHERS[extension];
  throw new Refusal(other ? problems.otherLanguage(other) : problems.unknownLanguage(path));
}

/** It runs from a UTF-8 copy in `folder`, so that its own name and encoding do not matter. */
export async function prepare(path: string, source: string, folder: string): Promise<Program> {
  const language = languageOfFile(path);
  if (language === 'java') {
    const { harness, classes, className } = await compileJava(path, source, folder, HARNESSES);
    const limits = [`-Xmx${MEGABYTES}m`, `-Xss${JAVA_STACK_MEGABYTES}m`];
    const java = ['java', ...limits, '-XX:+UseSerialGC', '-XX:-UsePerfData'];
    return {
      language,
      command: (marker) => [...java, '-cp', harness, 'kotebot.Harness', marker, classes, className],
    };
  }

  const copy = join(folder, 'source');
  await writeFile(copy, source);
  const interpreter =
    language === 'python'
      ? [PYTHON, '-B', '-X', 'utf8', join(HARNESSES, 'harness.py')]
      : [process.execPath, `--max-old-space-size=${MEGABYTES}`, join(HARNESSES, 'harness.cjs')];
  return { language, command: (marker) => [...interpreter, marker, copy, path, `${MEGABYTES}`] };
}

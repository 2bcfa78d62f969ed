import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Value } from '../input/signature.js';
import { isLarge } from '../judge/judge.js';
import { describeFailure, errorOf } from '../judge/report.js';
import type { Finding } from '../judge/search.js';
import { checkWords } from '../judge/words.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import type { Language } from '../text/language.js';
import { writeUserFile } from './files.js';
import { formatSections } from './print.js';

interface Result extends Finding {
  puzzle: Puzzle;
  seed: number;
  timeout: number;
  file?: string;
}

export function asText(
  { puzzle, fault, tries, seed, timeout, file }: Result,
  language: Language,
): string {
  const say = checkWords[language];
  const title = puzzle.title[language];
  if (!fault) return `${title}: ${say.nothingFound(tries, seed)}\n${say.notAProof}`;
  const { stage, failure } = fault;
  const sections = formatSections(
    describeFailure(puzzle, fault, { timeout, file }, language),
    language,
  );
  const where = say.foundAt(tries, say.stages[stage], seed);
  return `${title}: ${say.verdicts[failure.verdict]} ${where}\n\n${sections}`;
}

export function asJson({ fault, tries, seed, file }: Result, language: Language): string {
  const none = { verdict: 'pass', args: null, expected: null, got: null, tries, seed };
  if (!fault) return JSON.stringify(none);
  const { outcome, ...failure } = fault.failure;
  const shown = outcome.kind === 'strange' ? outcome.text : null;
  return JSON.stringify({
    ...none,
    ...failure,
    got: outcome.kind === 'returned' ? outcome.value : shown,
    error: errorOf(fault.failure, language),
    mistake: fault.mistake?.id,
    file,
  });
}

/** Named after its content, so that it replaces no other file. */
export async function saveIfLarge(puzzle: Puzzle, args: Value[]): Promise<string | undefined> {
  if (!isLarge(args)) return undefined;
  const text = `${JSON.stringify(args)}\n`;
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 8);
  const name = `${puzzle.name}-failing-${digest}.json`;
  try {
    await writeFile(name, text);
    return resolve(name);
  } catch {
    await writeUserFile(join(tmpdir(), name), text);
    return join(tmpdir(), name);
  }
}

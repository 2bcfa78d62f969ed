import type { Picture } from '../drawing/picture.js';
import { puzzleNamed } from '../puzzles/index.js';
import { answer, type Answered, readOrGenerate } from '../puzzles/solution.js';
import { compare, type Comparison } from '../study/cases/compare.js';
import { decodeText } from '../text/decode.js';
import type { Language } from '../text/language.js';

interface Request {
  puzzle: string;
  bytes: Uint8Array;
  seed: number;
  language: Language;
  maxFileBytes: number;
}

export function solveFile(request: Request): Promise<Answered> {
  const puzzle = puzzleNamed(request.puzzle);
  const reading = readOrGenerate(puzzle, decodeText(request.bytes), request.seed);
  return answer(puzzle, reading, request.language, request.maxFileBytes);
}

export function compareCases(request: {
  puzzle: string;
  cells: string[];
  language: Language;
}): Comparison {
  return compare(puzzleNamed(request.puzzle), request.cells, request.language);
}

export async function drawPicture(picture: Picture): Promise<{ png: Uint8Array; alt: string }> {
  const { renderPng } = await import('../drawing/render.js');
  return { png: await renderPng(picture), alt: picture.alt };
}

/** Loads what is otherwise loaded on first use. */
export async function warmUp(): Promise<void> {
  decodeText(Buffer.from('가'));
  await import('../drawing/render.js');
}

export { planStored, previewStored, previewUpload } from '../replay/preview.js';

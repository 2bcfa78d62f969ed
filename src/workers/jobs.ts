import type { Picture } from '../drawing/picture.js';
import { decodeText } from '../text/decode.js';

export async function drawPicture(picture: Picture): Promise<{ png: Uint8Array; alt: string }> {
  const { renderPng } = await import('../drawing/render.js');
  return { png: await renderPng(picture), alt: picture.alt };
}

/** Loads what is otherwise loaded on first use. */
export async function warmUp(): Promise<void> {
  decodeText(Buffer.from('가'));
  await import('../drawing/render.js');
}

export { solveFile } from '../puzzles/solution.js';
export { compareCases } from '../study/cases.js';
export { planStored, previewStored, previewUpload } from '../replay/preview.js';

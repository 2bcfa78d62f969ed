import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { createRequire } from 'node:module';
import { boardsPart } from './boards.js';
import { chartPart } from './chart.js';
import { legendPart } from './marks.js';
import { fillBox, FONT, MARGIN, outlineBox, PALETTE, type Part, WIDTH, write } from './pen.js';
import type { Picture } from './picture.js';
import { treePart } from './tree.js';

const SCALE = 2;
const BOTTOM_MARGIN = 10;
// Despite its name, this file holds all of Hangul.
const FONT_FILE = '@fontsource/pretendard/files/pretendard-latin-600-normal.woff2';

GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT_FILE), FONT);

/** Importing this module loads the canvas and the font: do so on first use, off the main thread. */
export function renderPng({ title, figure, legend }: Picture): Promise<Uint8Array> {
  const parts = [titlePart(title), figurePart(figure), ...(legend ? [legendPart(legend)] : [])];
  const height = Math.ceil(parts.reduce((total, part) => total + part.height, BOTTOM_MARGIN));
  const canvas = createCanvas(WIDTH * SCALE, height * SCALE);
  const pen = canvas.getContext('2d');
  pen.scale(SCALE, SCALE);
  pen.lineJoin = 'round';

  fillBox(pen, [0, 0, WIDTH, height], PALETTE.background, 10);
  outlineBox(pen, [0.5, 0.5, WIDTH - 1, height - 1], PALETTE.border, 10, 1);
  for (const part of parts) {
    part.draw(pen);
    pen.translate(0, part.height);
  }
  // The collector cannot see how large a canvas is, and would leave hundreds lying about.
  return canvas.encode('png').finally(() => (canvas.width = canvas.height = 1));
}

function titlePart(title: string): Part {
  const style = { size: 16, align: 'left', width: WIDTH - 2 * MARGIN } as const;
  const sentence = title.charAt(0).toUpperCase() + title.slice(1);
  return { height: 34, draw: (pen) => write(pen, sentence, [MARGIN, 22], style) };
}

function figurePart(figure: Picture['figure']): Part {
  if (figure.kind === 'chart') return chartPart(figure);
  return figure.kind === 'tree' ? treePart(figure) : boardsPart(figure);
}

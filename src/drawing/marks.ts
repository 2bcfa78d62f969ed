// The marks that a figure and its legend share. Each differs in shape as well as in colour.

import {
  around,
  type Box,
  fillBox,
  fillShape,
  line,
  outlineBox,
  PALETTE,
  path,
  type Part,
  type Pen,
  type Point,
  WIDTH,
  widthOf,
  write,
} from './pen.js';
import type { BarKind, LegendSymbol, Picture } from './picture.js';

export function drawBar(pen: Pen, box: Box, kind: BarKind): void {
  const [x, y, width, height] = box;
  const radius = Math.min(3, width / 4);
  if (kind !== 'hatched') {
    fillBox(pen, box, kind === 'starred' ? PALETTE.gold : PALETTE.blue, radius);
    return;
  }
  outlineBox(pen, box, PALETTE.red, radius, 1.5);
  pen.save();
  pen.clip();
  for (let top = y - width; top < y + height; top += 6) {
    line(pen, [x, top + width], [x + width, top], PALETTE.red, 1.5);
  }
  pen.restore();
}

export function drawCut(pen: Pen, [x, y]: Point): void {
  fillBox(pen, around([x, y], 13), PALETTE.background, 7);
  for (const side of [-4.5, 4.5]) {
    line(pen, [x - side, y - 4.5], [x + side, y + 4.5], PALETTE.red, 2.5);
  }
}

export function drawCursor(pen: Pen, box: Box): void {
  outlineBox(pen, box, PALETTE.text, 5, 2.5);
}

export function drawBadge(pen: Pen, centre: Point, text: string): void {
  fillBox(pen, around(centre, 17), PALETTE.background, 9);
  fillBox(pen, around(centre, 14), PALETTE.text, 7);
  write(pen, text, centre, { size: 11, colour: PALETTE.background });
}

export function drawArrow(pen: Pen, from: Point, to: Point, isJump: boolean): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const behind = (back: number, aside: number): Point => [
    to[0] - dx * back - dy * aside,
    to[1] - dy * back + dx * aside,
  ];
  const colour = isJump ? PALETTE.green : PALETTE.blue;
  const head = [to, behind(8, 5), behind(8, -5)];
  path(pen, [...head, to], PALETTE.background, 2);
  line(pen, from, behind(7, 0), PALETTE.background, 5);
  line(pen, from, behind(7, 0), colour, 2.5, isJump ? [4, 2.5] : []);
  fillShape(pen, head, colour);
}

const SYMBOL_WIDTH = 26;
const GAP = 14;

const SYMBOLS: Record<LegendSymbol, (pen: Pen, centre: Point) => void> = {
  plain: (pen, centre) => drawBar(pen, around(centre, 13), 'plain'),
  hatched: (pen, centre) => drawBar(pen, around(centre, 13), 'hatched'),
  starred: (pen, centre) => write(pen, '★', centre, { size: 15, colour: PALETTE.gold }),
  cut: drawCut,
  ring: (pen, centre) => outlineBox(pen, around(centre, 16, 13), PALETTE.text, 4),
  cursor: (pen, centre) => drawCursor(pen, around(centre, 14)),
  step: (pen, [x, y]) => drawArrow(pen, [x - 11, y], [x + 10, y], false),
  jump: (pen, [x, y]) => drawArrow(pen, [x - 11, y], [x + 10, y], true),
  badge: (pen, centre) => drawBadge(pen, centre, '1'),
};

export function legendPart(entries: NonNullable<Picture['legend']>): Part {
  return {
    height: 24,
    draw(pen) {
      const widths = entries.map(
        ({ symbol, text }) => (symbol ? SYMBOL_WIDTH : 0) + widthOf(pen, text),
      );
      let x = (WIDTH - widths.reduce((total, width) => total + GAP + width)) / 2;
      entries.forEach(({ symbol, text }, index) => {
        if (symbol) SYMBOLS[symbol](pen, [x + SYMBOL_WIDTH / 2 - 1, 16]);
        x += widths[index];
        write(pen, text, [x, 16], { align: 'right', colour: PALETTE.muted });
        x += GAP;
      });
    },
  };
}

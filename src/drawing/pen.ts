import type { SKRSContext2D } from '@napi-rs/canvas';

/** A picture brings its own background, so it reads the same on a dark theme and a light one. */
export const PALETTE = {
  background: '#1b1f2e',
  border: '#59618a',
  surface: '#2a3047',
  grid: '#3c4463',
  text: '#f4f6fc',
  muted: '#aeb6d0',
  blue: '#6cb2ff',
  gold: '#ffcf4d',
  red: '#ff7d7d',
  green: '#63dfb0',
};

const GROUP_COLOURS = ['#8cc4ff', '#ffd166', '#7fe3b8', '#f5a8d0', '#c4b1ff', '#ffb380', '#c9e879'];

export function groupColour(group: number | undefined): string {
  return group === undefined ? '#d5daea' : GROUP_COLOURS[group % GROUP_COLOURS.length];
}

/** Everything is laid out for the narrowest that Discord shows it, then drawn at twice that. */
export const WIDTH = 400;
export const MARGIN = 14;
export const FONT = 'Kotebot Pretendard';

export type Pen = SKRSContext2D;
export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

/** A part of a picture, which draws itself from y = 0 down. */
export interface Part {
  height: number;
  draw(pen: Pen): void;
}

interface TextStyle {
  size?: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  /** The text is narrowed to fit. */
  width?: number;
}

export function write(pen: Pen, text: string, [x, y]: Point, style: TextStyle = {}): void {
  const { size = 12, colour = PALETTE.text, align = 'center', width = WIDTH } = style;
  pen.font = `${size}px "${FONT}"`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(text, x, y + size * 0.36, width);
}

export function widthOf(pen: Pen, text: string, size = 12): number {
  pen.font = `${size}px "${FONT}"`;
  return pen.measureText(text).width;
}

export function fillBox(pen: Pen, box: Box, colour: string, radius = 0): void {
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fillStyle = colour;
  pen.fill();
}

export function outlineBox(pen: Pen, box: Box, colour: string, radius: number, width = 2): void {
  pen.beginPath();
  pen.roundRect(...box, radius);
  stroke(pen, colour, width, []);
}

export function line(
  pen: Pen,
  from: Point,
  to: Point,
  colour: string,
  width = 1,
  dash: number[] = [],
): void {
  trace(pen, [from, to]);
  stroke(pen, colour, width, dash);
}

export function path(pen: Pen, points: Point[], colour: string, width: number): void {
  trace(pen, points);
  stroke(pen, colour, width, []);
}

export function fillShape(pen: Pen, points: Point[], colour: string): void {
  trace(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

export function around([x, y]: Point, width: number, height = width): Box {
  return [x - width / 2, y - height / 2, width, height];
}

function trace(pen: Pen, [first, ...others]: Point[]): void {
  pen.beginPath();
  pen.moveTo(...first);
  for (const point of others) pen.lineTo(...point);
}

function stroke(pen: Pen, colour: string, width: number, dash: number[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke();
}

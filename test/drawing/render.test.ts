import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { groupColour, PALETTE } from '../../src/drawing/pen.js';
import { renderPng } from '../../src/drawing/render.js';

/** Draws a figure, and then tells where each colour landed. */
async function drawn(figure, title = '') {
  const png = await renderPng({ title, alt: '', figure });
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
  const patch = (colour: string) => {
    const wanted = Buffer.from(`${colour.slice(1)}ff`, 'hex').readUInt32LE();
    let [area, x, y] = [0, 0, 0];
    for (let at = pixels.indexOf(wanted); at >= 0; at = pixels.indexOf(wanted, at + 1)) {
      [area, x, y] = [area + 1, x + (at % image.width), y + at / image.width];
    }
    return { area, share: area / pixels.length, x: x / area, y: y / area };
  };
  return { png: Buffer.from(png), patch };
}

const leaf = (group: number, children = []) => ({ text: '', caption: '', group, children });

test('a picture brings its own background, and draws Hangul', async () => {
  const titled = (title) => drawn({ kind: 'tree', root: leaf(0) }, title);
  const [first, last] = [await titled('가'), await titled('힣')];
  expect(first.png.equals(last.png)).toBe(false);
  expect(first.patch(PALETTE.background).share).toBeGreaterThan(0.9);
});

test('bars stand in order, as tall as their values', async () => {
  const panels = [{ caption: '', values: [400, 100], bars: ['starred', 'plain'] }];
  const { patch } = await drawn({ kind: 'chart', panels, ticks: [] });
  const [tall, short] = [patch(PALETTE.gold), patch(PALETTE.blue)];
  expect(tall.area / short.area).toBeCloseTo(4, 0);
  expect(tall.x).toBeLessThan(short.x);
  expect(tall.y).toBeLessThan(short.y);
});

test('children hang below their parent, left and right', async () => {
  const { patch } = await drawn({ kind: 'tree', root: leaf(0, [leaf(1), leaf(2)]) });
  const [parent, left, right] = [0, 1, 2].map((group) => patch(groupColour(group)));
  expect(left.x).toBeLessThan(parent.x - 50);
  expect(right.x).toBeGreaterThan(parent.x + 50);
  expect(Math.min(left.y, right.y)).toBeGreaterThan(parent.y + 50);
});

test("a board's rows run down, and its columns across", async () => {
  const litAt = async (row, column) => {
    const cards = [0, 1, 2, 3].map((r) => [0, 1, 2, 3].map((c) => +(r === row && c === column)));
    const boards = [{ caption: '', cards, cursor: [3, 3], focus: 1, moves: [], badges: [] }];
    return (await drawn({ kind: 'boards', boards })).patch(PALETTE.gold);
  };
  const [corner, across] = [await litAt(0, 0), await litAt(0, 2)];
  expect(across.y).toBeCloseTo(corner.y, 0);
  expect(across.x).toBeGreaterThan(corner.x + 100);
});

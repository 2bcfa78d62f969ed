import { drawArrow, drawBadge, drawCursor } from './marks.js';
import {
  around,
  fillBox,
  MARGIN,
  PALETTE,
  type Part,
  type Pen,
  type Point,
  WIDTH,
  write,
} from './pen.js';
import type { Board, Boards, Cell } from './picture.js';

const SIDE = 4;
const GAP = 16;
const CAPTION_HEIGHT = 26;
const LARGEST_BOARD = 168;

export function boardsPart({ boards }: Boards): Part {
  const across = boards.length === 4 ? 2 : Math.min(3, boards.length);
  const size = Math.min(LARGEST_BOARD, (WIDTH - 2 * MARGIN + GAP) / across - GAP);
  const left = (WIDTH - across * (size + GAP) + GAP) / 2;
  const rowHeight = CAPTION_HEIGHT + size + 4;
  return {
    height: Math.ceil(boards.length / across) * rowHeight,
    draw(pen) {
      boards.forEach((board, index) => {
        const x = left + (index % across) * (size + GAP);
        const y = Math.floor(index / across) * rowHeight + CAPTION_HEIGHT;
        write(pen, board.caption, [x + size / 2, y - 11], { width: size });
        drawBoard(pen, board, [x, y], size / SIDE);
      });
    },
  };
}

function drawBoard(pen: Pen, board: Board, [x, y]: Point, cell: number): void {
  const centreOf = ([row, column]: Cell): Point => [
    x + (column + 0.5) * cell,
    y + (row + 0.5) * cell,
  ];
  const cells = board.cards.flatMap((cards, row) =>
    cards.map((card, column) => ({
      card,
      centre: centreOf([row, column]),
      isLit: card === board.focus,
    })),
  );
  for (const { card, centre, isLit } of cells) {
    const unlit = card > 0 ? PALETTE.border : PALETTE.surface;
    fillBox(pen, around(centre, cell - 3), isLit ? PALETTE.gold : unlit, 4);
  }
  drawCursor(pen, around(centreOf(board.cursor), cell - 1));

  let cursor = board.cursor;
  for (const { to, isJump } of board.moves) {
    drawMove(pen, centreOf(cursor), centreOf(to), isJump, cell);
    cursor = to;
  }
  for (const { card, centre, isLit } of cells.filter(({ card }) => card > 0)) {
    write(pen, String(card), centre, {
      size: cell / 2,
      colour: isLit ? PALETTE.background : PALETTE.text,
    });
  }
  board.badges.forEach((badge, index) => {
    const [left, top] = centreOf(badge);
    drawBadge(pen, [left + cell * 0.38, top - cell * 0.38], String(index + 1));
  });
}

/** An arrow keeps to the right of its row or column, so that the way back does not hide it. */
function drawMove(pen: Pen, from: Point, to: Point, isJump: boolean, cell: number): void {
  const [dx, dy] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const [along, aside] = [cell * 0.2, cell * 0.14];
  drawArrow(
    pen,
    [from[0] + dx * along - dy * aside, from[1] + dy * along + dx * aside],
    [to[0] - dx * along - dy * aside, to[1] - dy * along + dx * aside],
    isJump,
  );
}

// Every key costs one press, so a breadth-first search over whole game states finds the shortest
// game, and no order of pairs has to be tried. A state is the pairs left, the card that is face up
// and the cursor. Turning up two unequal cards never helps, so the search leaves that out.
// Cost: O(2^pairs × cards × cells) states, with nine keys each.

const SIDE = 4;
const CELLS = SIDE * SIDE;
const NO_CARD = CELLS;
const STATES = 2 ** 6 * (CELLS + 1) * CELLS;

const MOVES = [
  { key: 'up', rows: -1, columns: 0, jumps: false },
  { key: 'down', rows: 1, columns: 0, jumps: false },
  { key: 'left', rows: 0, columns: -1, jumps: false },
  { key: 'right', rows: 0, columns: 1, jumps: false },
  { key: 'ctrl+up', rows: -1, columns: 0, jumps: true },
  { key: 'ctrl+down', rows: 1, columns: 0, jumps: true },
  { key: 'ctrl+left', rows: 0, columns: -1, jumps: true },
  { key: 'ctrl+right', rows: 0, columns: 1, jumps: true },
] as const;

type Move = (typeof MOVES)[number];
export type CardsKey = Move['key'] | 'enter';
export type CardsCell = [row: number, column: number];

export interface CardsPress {
  key: CardsKey;
  /** Where the cursor is after the press. */
  cell: CardsCell;
}

export interface CardsPair {
  card: number;
  /** The board and the cursor before the first of these presses. */
  board: number[][];
  from: CardsCell;
  /** Ends with the Enter that removes the pair. */
  presses: CardsPress[];
}

export type CardsArgs = [board: number[][], r: number, c: number];

export interface CardsResult {
  answer: number;
  /** In the order that they are removed. */
  pairs: CardsPair[];
}

// A state is one number, so that it can index a typed array. `pairs` has a bit for each pair left.
const stateOf = (pairs: number, faceUp: number, cursor: number): number =>
  (pairs * (CELLS + 1) + faceUp) * CELLS + cursor;
const pairsOf = (state: number): number => Math.floor(state / CELLS / (CELLS + 1));
const faceUpOf = (state: number): number => Math.floor(state / CELLS) % (CELLS + 1);
const cursorOf = (state: number): number => state % CELLS;
const cellOf = (state: number): CardsCell => [Math.floor(cursorOf(state) / SIDE), state % SIDE];
const bitOf = (card: number): number => (card === 0 ? 0 : 1 << (card - 1));

export function cards(board: readonly (readonly number[])[], r: number, c: number): CardsResult {
  const bits = board.flat().map(bitOf);
  const allPairs = bits.reduce((pairs, bit) => pairs | bit);
  const game = shortestGame(bits, stateOf(allPairs, NO_CARD, r * SIDE + c));

  const pairs: CardsPair[] = [];
  let start = game[0];
  let presses: CardsPress[] = [];
  for (let step = 1; step < game.length; step++) {
    const [before, after] = [game[step - 1], game[step]];
    const key = MOVES.find((move) => afterMove(bits, before, move) === after)?.key ?? 'enter';
    const [row, column] = cellOf(after);
    presses.push({ key, cell: [row, column] });
    if (pairsOf(after) === pairsOf(before)) continue;

    const shown = board.map((line) =>
      line.map((card) => (bitOf(card) & pairsOf(start) ? card : 0)),
    );
    pairs.push({ card: board[row][column], board: shown, from: cellOf(start), presses });
    [start, presses] = [after, []];
  }
  return { answer: game.length - 1, pairs };
}

/** The states from `start` to an empty board, one press apart. */
function shortestGame(bits: number[], start: number): number[] {
  const cameFrom = new Int16Array(STATES).fill(-1);
  const queue = [start];
  cameFrom[start] = start;
  const reach = (next: number, state: number): void => {
    if (cameFrom[next] >= 0) return;
    cameFrom[next] = state;
    queue.push(next);
  };

  let head = 0;
  for (; pairsOf(queue[head]) > 0; head++) {
    const state = queue[head];
    reach(afterEnter(bits, state), state);
    for (const move of MOVES) reach(afterMove(bits, state, move), state);
  }

  const game = [queue[head]];
  while (game[0] !== start) game.unshift(cameFrom[game[0]]);
  return game;
}

function afterEnter(bits: number[], state: number): number {
  const [pairs, faceUp, cursor] = [pairsOf(state), faceUpOf(state), cursorOf(state)];
  if ((bits[cursor] & pairs) === 0 || cursor === faceUp) return state;
  if (faceUp === NO_CARD) return stateOf(pairs, cursor, cursor);
  return bits[faceUp] === bits[cursor] ? stateOf(pairs - bits[cursor], NO_CARD, cursor) : state;
}

function afterMove(bits: number[], state: number, { rows, columns, jumps }: Move): number {
  let cursor = cursorOf(state);
  for (;;) {
    const row = Math.floor(cursor / SIDE) + rows;
    const column = (cursor % SIDE) + columns;
    if (row < 0 || row >= SIDE || column < 0 || column >= SIDE) break;
    cursor = row * SIDE + column;
    if (!jumps || bits[cursor] & pairsOf(state)) break;
  }
  return state - cursorOf(state) + cursor;
}

import { KEYS } from '../puzzles/cards/explain.js';
import { cards as puzzle } from '../puzzles/cards/index.js';
import { type Say, speaking } from '../puzzles/explanation.js';
import { type CardsArgs, type CardsKey, cards as solve } from '../solvers/cards.js';
import { counted } from '../text/numbers.js';
import type { Control, Scene, Solo } from './game.js';

/** Cells are numbered row by row, from 0. */
interface Board {
  cells: number[];
  cursor: number;
  faceUp?: number;
}

export interface Table extends Board {
  dealt: CardsArgs;
  presses: number;
}

const SIDE = 4;
const STEPS = { left: [0, -1], up: [-1, 0], down: [1, 0], right: [0, 1] };
type Direction = keyof typeof STEPS;
const DIRECTIONS = Object.keys(STEPS) as Direction[];

// They differ in shape as well as in colour. The first is an empty cell.
const PICTURES = ['⬜', '🍎', '🍌', '🍇', '🥝', '🍑', '🥕'];
const FACE_UP = '✅';

export const cards: Solo<Table, CardsKey> = {
  kind: 'solo',
  name: 'cards',
  title: { en: 'Cards', ko: '카드 짝 맞추기' },
  icon: '🃏',
  moves: Object.keys(KEYS) as CardsKey[],

  start(random) {
    const dealt = puzzle.generate(random);
    return { ...boardOf(dealt), dealt, presses: 0 };
  },
  play(table, key) {
    const pressed = { ...table, presses: table.presses + 1 };
    return key === 'enter' ? turnUp(pressed) : { ...pressed, cursor: cursorAfter(table, key) };
  },
  isFinished: ({ cells }) => cells.every((card) => card === 0),

  buttons: () => [
    [{ ...buttonFor('enter'), style: 'primary' }],
    DIRECTIONS.map(buttonFor),
    DIRECTIONS.map((direction) => buttonFor(`ctrl+${direction}`)),
  ],
  show: (table, isOver, language) => (isOver ? showResult : showTable)(table, speaking(language)),
};

function boardOf([board, row, column]: CardsArgs): Board {
  return { cells: board.flat(), cursor: row * SIDE + column };
}

function cursorAfter({ cells, cursor }: Board, key: CardsKey): number {
  const direction = key.replace('ctrl+', '') as Direction;
  const [rows, columns] = STEPS[direction];
  const [row, column] = [Math.floor(cursor / SIDE) + rows, (cursor % SIDE) + columns];
  if (row < 0 || row >= SIDE || column < 0 || column >= SIDE) return cursor;
  const next = row * SIDE + column;
  return key === direction || cells[next] > 0 ? next : cursorAfter({ cells, cursor: next }, key);
}

function turnUp(table: Table): Table {
  const { cells, cursor, faceUp } = table;
  if (cells[cursor] === 0 || cursor === faceUp) return table;
  if (faceUp === undefined) return { ...table, faceUp: cursor };
  const isPair = cells[faceUp] === cells[cursor];
  const left = cells.map((card) => (isPair && card === cells[cursor] ? 0 : card));
  return { ...table, cells: left, faceUp: undefined };
}

function buttonFor(key: CardsKey): Control<CardsKey> {
  return { label: KEYS[key].replace('+', ''), move: key };
}

function showTable(table: Table, say: Say): Scene {
  const { cells, faceUp, presses } = table;
  const picture = PICTURES[cells[faceUp ?? table.cursor]];
  const advice =
    faceUp === undefined
      ? say('Press Enter on a card, then on its twin.', '카드 위에서 Enter, 그 짝 위에서 Enter.')
      : say(
          `${FACE_UP} is ${picture}. Now for its twin.`,
          `${picture} 카드를 뒤집었습니다. 이제 짝으로!`,
        );
  const aim = say(
    'Clear the board in the fewest presses. Ctrl jumps to the next card, or to the edge.',
    '가장 적은 조작으로 카드를 모두 없애 보세요. Ctrl은 가장 가까운 카드나 끝 칸까지 갑니다.',
  );
  return {
    headline: say(counted(presses, 'press', 'presses'), `조작 ${presses}회`),
    lines: [...draw(table), advice, `-# ${aim}`],
  };
}

function showResult(table: Table, say: Say): Scene {
  const { answer: fewest, pairs } = solve(...table.dealt);
  const route = pairs.map(
    ({ card, presses }) => `${PICTURES[card]} ${presses.map(({ key }) => KEYS[key]).join(', ')}`,
  );
  const heading = say(`The fewest: ${fewest} presses`, `최소 조작: ${fewest}회`);
  return {
    headline: verdict(table, fewest, say),
    lines: draw(boardOf(table.dealt)),
    sections: [{ heading, lines: route }],
  };
}

function verdict(table: Table, fewest: number, say: Say): string {
  const { presses } = table;
  const extra = presses - fewest;
  if (!cards.isFinished(table)) return say('not cleared', '미완성');
  if (extra === 0) return say(`${presses} presses. Perfect! 🏆`, `${presses}회, 완벽합니다! 🏆`);
  return say(
    `cleared in ${presses}, ${extra} over the fewest`,
    `${presses}회로 성공 (최소보다 +${extra})`,
  );
}

/** The gaps are as wide as the cursor's brackets, so the columns stay straight. */
function draw({ cells, cursor, faceUp }: Board): string[] {
  return [0, 4, 8, 12].map((first) => {
    const gaps = Array<string>(SIDE + 1).fill('\u3000');
    if (cursor >= first && cursor < first + SIDE) gaps.splice(cursor - first, 2, '【', '】');
    const row = cells
      .slice(first, first + SIDE)
      .map((card, column) => (first + column === faceUp ? FACE_UP : PICTURES[card]));
    // A heading is drawn larger. The zero-width space keeps its first gap from being trimmed.
    return `## \u200b${gaps.map((gap, column) => gap + (row[column] ?? '')).join('')}`;
  });
}

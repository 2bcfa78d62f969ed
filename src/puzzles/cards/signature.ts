import { type Breach, integer, list, type Signature } from '../../input/signature.js';

export type CardsArgs = [board: number[][], r: number, c: number];

// The cursor written as a cell, `(1, 0)`, as the working writes it.
const LAST_CELL = /[([](\d, ?\d)[)\]]$/;

export const signature: Signature<CardsArgs> = {
  parameters: [
    { name: 'board', shape: list(list(integer(0, 6), 4), 4) },
    { name: 'r', shape: integer(0, 3) },
    { name: 'c', shape: integer(0, 3) },
  ],
  result: integer(),
  hasPackedRows: true,
  respell: (text) => text.replace(LAST_CELL, ' $1'),
  check: ([board]) => checkPairs(board.flat()),
};

function checkPairs(cells: number[]): Breach | undefined {
  if (cells.every((card) => card === 0)) {
    const reason = {
      en: 'The board has no cards. It needs at least one pair.',
      ko: '보드에 카드가 없습니다. 적어도 한 쌍이 있어야 합니다.',
    };
    return { reason, path: [0] };
  }
  const countOf = (card: number): number => cells.filter((other) => other === card).length;
  const cell = cells.findLastIndex((card) => card !== 0 && countOf(card) !== 2);
  if (cell < 0) return undefined;
  const [card, count] = [cells[cell], countOf(cells[cell])];
  const reason = {
    en: `Card ${card} ${count === 1 ? 'has no partner' : `appears ${count} times`}. Each card must appear exactly twice.`,
    ko: `${card}번 카드가 ${count}장입니다. 같은 카드는 정확히 두 장씩 있어야 합니다.`,
  };
  return { reason, path: [0, Math.floor(cell / 4), cell % 4] };
}

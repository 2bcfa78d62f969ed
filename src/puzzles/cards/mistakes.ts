import type { CardsArgs } from '../../solvers/cards.js';
import type { Mistake } from '../mistake.js';
import { listOf, type Random } from '../random.js';
import { lower, type Trials } from '../trials.js';

export const mistakes: Mistake<CardsArgs>[] = [
  {
    id: 'enter-free',
    name: { en: 'Enter is not counted', ko: 'Enter를 세지 않음' },
    cause: {
      en: 'Each pair takes two presses of Enter.',
      ko: '카드 한 쌍마다 Enter를 두 번 눌러야 합니다.',
    },
    args: [boardOf('1100 0000 0000 0000'), 0, 0],
  },
  {
    id: 'faces-in-a-row',
    name: { en: 'Cards assumed to be 1, 2, 3…', ko: '카드 번호가 1부터 이어진다고 가정' },
    cause: {
      en: 'The numbers on the board need not start at 1 or be consecutive.',
      ko: '카드 번호는 1부터 시작하지 않거나 중간이 빌 수 있습니다.',
    },
    args: [boardOf('2200 0000 0000 0000'), 0, 0],
  },
  {
    id: 'no-jump-to-edge',
    name: { en: 'Ctrl never jumps to the edge', ko: 'Ctrl 이동이 끝 칸으로 가지 않음' },
    cause: {
      en: 'With no card in that direction, Ctrl goes to the last cell.',
      ko: '그 방향에 카드가 없으면 Ctrl 이동은 가장 마지막 칸으로 갑니다.',
    },
    args: [boardOf('0010 0000 0000 1000'), 0, 0],
  },
  {
    id: 'removed-cards-block',
    name: { en: 'Removed cards still stop Ctrl', ko: '없어진 카드에서 Ctrl 이동이 멈춤' },
    cause: {
      en: 'Distances change after every pair, since a removed card stops nothing.',
      ko: '없어진 카드는 커서를 막지 않으므로, 한 쌍을 지울 때마다 거리가 달라집니다.',
    },
    args: [boardOf('1000 0000 0000 0212'), 0, 0],
  },
  {
    id: 'nearer-card-first',
    name: { en: 'The cheaper card of a pair goes first', ko: '한 쌍에서 가까운 카드부터 뒤집음' },
    cause: {
      en: 'Try both orders within a pair: where the cursor ends up matters for the next.',
      ko: '커서가 끝나는 위치가 다음 쌍에 영향을 주므로 두 순서를 모두 시도해야 합니다.',
    },
    args: [boardOf('1020 0001 0000 0020'), 1, 0],
  },
  {
    id: 'start-card-first',
    name: { en: 'The card under the cursor goes first', ko: '커서 아래 카드부터 뒤집음' },
    cause: {
      en: 'Starting on a card does not mean that its pair is the best to clear first.',
      ko: '커서가 카드 위에서 시작해도 그 카드부터 지우는 것이 최선은 아닙니다.',
    },
    args: [boardOf('0102 0001 2000 0000'), 0, 3],
  },
];

const FACES = [1, 2, 3, 4, 5, 6];

export const trials: Trials<CardsArgs> = {
  // Most solutions try every order of pairs, so that five or six of them make a large input.
  small: (random, size) => dealt(random, [1, 1, 2, 2, 2, 2, 3, 3, 3, 4][size - 1]),
  large: (random) => [5, 5, 5, 6, 6].map((pairs) => dealt(random, pairs)),
  *simpler([board, r, c]) {
    const faces = FACES.filter((face) => board.flat().includes(face));
    for (const face of faces) {
      for (const other of lower(face, 0)) {
        yield [board.map((row) => row.map((card) => (card === face ? other : card))), r, c];
      }
    }
    for (const row of lower(r, 0)) yield [board, row, c];
    for (const column of lower(c, 0)) yield [board, r, column];
  },
};

function dealt(random: Random, pairs: number): CardsArgs {
  const faces = random.pick([FACES, random.shuffled(FACES)]).slice(0, pairs);
  const cells = random.shuffled([...faces, ...faces, ...listOf(16 - 2 * pairs, () => 0)]);
  const board = listOf(4, (row) => cells.slice(4 * row, 4 * row + 4));
  return [board, random.integer(0, 3), random.integer(0, 3)];
}

function boardOf(rows: string): number[][] {
  return rows.split(' ').map((row) => Array.from(row, Number));
}

import type { Picture } from '../../drawing/picture.js';
import type { CardsArgs, CardsResult } from '../../solvers/cards.js';
import type { Language } from '../../text/language.js';
import { counted } from '../../text/numbers.js';
import { type Say, speaking } from '../explanation.js';
import { headline } from './explain.js';

export function picture(_args: CardsArgs, result: CardsResult, language: Language): Picture {
  const say = speaking(language);
  const { answer, pairs } = result;
  const order = pairs.map(({ card }) => card).join(', ');
  const boards = pairs.map(({ card, board, from, presses }) => ({
    caption: say(`Card ${card}: ${presses.length} keys`, `${card}번 카드: ${presses.length}회`),
    cards: board,
    cursor: from,
    focus: card,
    moves: presses
      .filter(({ key }) => key !== 'enter')
      .map(({ key, cell }) => ({ to: cell, isJump: key.startsWith('ctrl') })),
    badges: presses.filter(({ key }) => key === 'enter').map(({ cell }) => cell),
  }));
  return {
    title: headline(answer, say),
    alt: say(
      `The board before each pair is removed, with the cursor's route. ${counted(pairs.length, 'pair')} in ${answer} key presses, in this order: ${order}.`,
      `짝을 하나씩 없애기 직전의 보드와 커서의 이동 경로. 키 조작 ${answer}회로 ${order}번 카드 순서로 없앱니다.`,
    ),
    figure: { kind: 'boards', boards },
    legend: [
      { symbol: 'cursor', text: say('Cursor', '커서') },
      { symbol: 'step', text: say('Arrow', '방향키') },
      { symbol: 'jump', text: 'Ctrl' },
      { symbol: 'badge', text: 'Enter' },
    ],
  };
}

export function questionPicture([board, r, c]: CardsArgs, say: Say): Picture {
  const rows = board.map((row) => row.join(' ')).join(' / ');
  return {
    title: say('Clear the board', '모든 카드 없애기'),
    alt: say(
      `The board by rows, with 0 for an empty cell: ${rows}. The cursor is at (${r}, ${c}).`,
      `행별로 적은 보드(0은 빈칸): ${rows}. 커서 위치: (${r}, ${c})`,
    ),
    figure: {
      kind: 'boards',
      boards: [{ caption: '', cards: board, cursor: [r, c], moves: [], badges: [] }],
    },
    legend: [{ symbol: 'cursor', text: say('Cursor', '커서') }],
  };
}

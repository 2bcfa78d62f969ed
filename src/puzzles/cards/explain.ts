import type { CardsArgs, CardsKey, CardsPair, CardsResult } from '../../solvers/cards.js';
import type { Language } from '../../text/language.js';
import { type Explanation, type Say, speaking } from '../explanation.js';

export const KEYS: Record<CardsKey, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  'ctrl+up': 'Ctrl+↑',
  'ctrl+down': 'Ctrl+↓',
  'ctrl+left': 'Ctrl+←',
  'ctrl+right': 'Ctrl+→',
  enter: 'Enter',
};

export function explain(_args: CardsArgs, result: CardsResult, language: Language): Explanation {
  const say = speaking(language);
  const { answer, pairs } = result;
  const counts = pairs.map(({ presses }) => presses.length);
  const steps = pairs.map(({ card, presses }, index) => ({
    heading: say(
      `Pair ${index + 1}: card ${card}, ${presses.length} presses`,
      `${index + 1}번째 짝: ${card}번 카드, ${presses.length}회`,
    ),
    lines: describeLegs(presses),
  }));
  const total = [
    pairs.length > 1 ? `${counts.join(' + ')} = ${answer}` : String(answer),
    say(
      'No game is shorter, though another may be as short. Cells are (row, column), from 0.',
      '횟수가 같은 다른 방법은 있을 수 있지만 더 적은 방법은 없습니다. 칸은 0부터 센 (행, 열)입니다.',
    ),
  ];
  return {
    headline: headline(answer, say),
    sections: [...steps, { heading: say('Total', '합계'), lines: total }],
  };
}

export function headline(presses: number, say: Say): string {
  return say(`${presses} key presses`, `키 조작 ${presses}회`);
}

/** A line for each of the two cards: its cell, and the keys that reach it and turn it up. */
function describeLegs(presses: CardsPair['presses']): string[] {
  const turn = presses.findIndex(({ key }) => key === 'enter') + 1;
  return [presses.slice(0, turn), presses.slice(turn)].map((leg) => {
    const { cell } = leg[leg.length - 1];
    return `(${cell.join(', ')}): ${leg.map(({ key }) => KEYS[key]).join(', ')}`;
  });
}

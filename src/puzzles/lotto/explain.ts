import type { LottoArgs, LottoResult } from '../../solvers/lotto.js';
import type { Language } from '../../text/language.js';
import { counted } from '../../text/numbers.js';
import { type Explanation, speaking } from '../explanation.js';

export function explain([lottos]: LottoArgs, result: LottoResult, language: Language): Explanation {
  const say = speaking(language);
  const { answer, matches, unreadable, bestFilling } = result;
  const [best, worst] = answer.map((rank) =>
    rank === 6 ? say('rank 6 (no prize)', '6등(낙첨)') : say(`rank ${rank}`, `${rank}등`),
  );
  const outcome = (count: number, rank: string): string =>
    `${say(counted(count, 'match', 'matches'), `${count}개 일치`)} → ${rank}`;

  const sure = matches.length;
  const which = sure > 0 ? ` (${matches.join(', ')})` : '';
  const ticket = {
    heading: say('Ticket', '구매한 로또'),
    lines: [
      say(`Sure matches: ${sure}${which}`, `확실히 일치하는 번호: ${sure}개${which}`),
      say(`Unreadable numbers: ${unreadable}`, `알아볼 수 없는 번호: ${unreadable}개`),
    ],
  };
  const unused = [...bestFilling];
  const filled = lottos.map((number) => number || `[${unused.shift()}]`).join(' ');
  const atBest = {
    heading: say('At best', '최고 순위'),
    lines: [
      say(`Fill in winning numbers: ${filled}`, `당첨 번호로 채우면: ${filled}`),
      outcome(sure + unreadable, best),
    ],
  };
  const atWorst = {
    heading: say('At worst', '최저 순위'),
    lines: [
      say('No unreadable number wins.', '알아볼 수 없는 번호가 모두 빗나간 경우입니다.'),
      outcome(sure, worst),
    ],
  };
  const certain = { heading: say('Rank', '순위'), lines: [outcome(sure, worst)] };
  return {
    headline:
      best === worst
        ? say(`${best} either way`, `최고·최저 모두 ${best}`)
        : say(`${best} at best, ${worst} at worst`, `최고 ${best}, 최저 ${worst}`),
    sections: unreadable === 0 ? [ticket, certain] : [ticket, atBest, atWorst],
  };
}

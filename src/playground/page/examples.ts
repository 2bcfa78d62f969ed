import type { Phrase } from '../../text/language.js';

const SAMPLE_LOG = [
  'Enter uid1234 Muzi',
  'Enter uid4567 Prodo',
  'Leave uid1234',
  'Enter uid1234 Prodo',
  'Change uid4567 Ryan',
].join('\n');

/** It forgets that the difference of two pairs is absolute. */
const WRONG_DICE = `function solution(a, b, c, d) {
  const [p, q, r, s] = [a, b, c, d].sort();
  if (p === s) return 1111 * p;
  if (p === r) return (10 * p + s) ** 2;
  if (q === s) return (10 * s + p) ** 2;
  if (p === q && r === s) return (p + r) * (p - r);
  if (p === q) return r * s;
  if (q === r) return p * s;
  return r === s ? p * q : p;
}`;

/** What a form offers to fill in, by the line that opened it. */
export const SAMPLES: { after: RegExp; offer: Phrase; text: string }[] = [
  {
    after: /^\/replay\s+start/,
    offer: { en: 'Fill in a sample log', ko: '예시 기록 채우기' },
    text: SAMPLE_LOG,
  },
  {
    after: /^\/check\s+(puzzle:\s*)?dice/,
    offer: { en: 'Fill in a wrong solution', ko: '틀린 풀이 채우기' },
    text: WRONG_DICE,
  },
];

interface Example {
  label: string;
  /** What is sent, if it is more than the label. */
  line?: string;
  caption: Phrase;
}

export const EXAMPLES: Example[] = [
  { label: '/dart 1D2S#10S', caption: { en: 'Score three throws', ko: '다트 점수 계산' } },
  { label: '/dice 4 1 4 4', caption: { en: 'Score four dice', ko: '주사위 점수 계산' } },
  { label: '/play darts', caption: { en: 'Start a match', ko: '친구와 다트 한 판' } },
  { label: '/play dice', caption: { en: 'Roll, and reroll once', ko: '굴리고, 한 번 더 굴리기' } },
  { label: '/examrooms random', caption: { en: 'See a tree cut', ko: '트리를 나누는 그림' } },
  { label: '/play cards', caption: { en: 'Clear a board', ko: '카드 짝 맞추기' } },
  {
    label: '/replay start',
    line: `/replay start log:${SAMPLE_LOG}`,
    caption: { en: 'Play a sample chat log', ko: '예시 채팅 기록 재생' },
  },
  {
    label: '/replay simulate',
    line: '/replay simulate scenario:surprise drill:true people:16',
    caption: { en: 'Rehearse an incident', ko: '모의 상황으로 연습하기' },
  },
  { label: '/practice', caption: { en: 'Solve one yourself', ko: '직접 풀어 보기' } },
  {
    label: '/check dice',
    caption: { en: 'Find where code goes wrong', ko: '내 코드의 반례 찾기' },
  },
  {
    label: '/cases lotto python',
    caption: { en: 'Get cases to run yourself', ko: '직접 돌려 볼 케이스 받기' },
  },
  { label: '/help', caption: { en: 'All that the bot does', ko: '봇이 하는 일 전부' } },
];

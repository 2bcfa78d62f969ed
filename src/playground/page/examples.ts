import type { Phrase } from '../../text/language.js';

const SAMPLE_LOG = [
  'Enter uid1234 Muzi',
  'Enter uid4567 Prodo',
  'Leave uid1234',
  'Enter uid1234 Prodo',
  'Change uid4567 Ryan',
].join('\n');

/** What the form of a command offers to fill in. */
export const SAMPLES = new Map<string, { offer: Phrase; text: string }>([
  [
    'replay start',
    { offer: { en: 'Fill in a sample log', ko: '예시 기록 채우기' }, text: SAMPLE_LOG },
  ],
]);

interface Example {
  label: string;
  /** What is sent, if it is more than the label. */
  line?: string;
  caption: Phrase;
}

export const EXAMPLES: Example[] = [
  { label: '/dart 1D2S#10S', caption: { en: 'Score three throws', ko: '다트 점수 계산' } },
  { label: '/dice 4 1 4 4', caption: { en: 'Score four dice', ko: '주사위 점수 계산' } },
  { label: '/dice random', caption: { en: 'Roll, and take turns', ko: '돌아가며 굴리기' } },
  { label: '/examrooms random', caption: { en: 'See a tree cut', ko: '트리를 나누는 그림' } },
  { label: '/cards random', caption: { en: 'Follow the cursor', ko: '커서의 경로 보기' } },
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
    label: '/cases lotto python',
    caption: { en: 'Test your solution', ko: '내 풀이의 반례 찾기' },
  },
  { label: '/help', caption: { en: 'All that the bot does', ko: '봇이 하는 일 전부' } },
];

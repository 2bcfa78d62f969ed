import type { Localized } from '../text/language.js';
import { counted, grouped } from '../text/numbers.js';

const en = {
  stages: {
    examples: 'official examples',
    mistakes: 'common mistakes',
    small: 'small inputs',
    large: 'large inputs',
    shrinking: 'shrinking the failing input',
  },
  progress: (stage: string, tries: number): string => `Try ${grouped(tries)}: ${stage}…`,
  nothingFound: (tries: number, seed: number): string =>
    `no failing case in ${counted(tries, 'try', 'tries')} (seed ${seed}).`,
  notAProof: 'That is not a proof. Another --seed tries other inputs.',
  verdicts: { wrong: 'wrong answer', crash: 'crash', timeout: 'timeout' },
  foundAt: (tries: number, stage: string, seed: number): string =>
    `on try ${grouped(tries)} (${stage}, seed ${seed})`,
  shrunkInput: 'Input (shrunk from the one that failed first)',
  error: 'Your error',
  stopped: (seconds: number): string => `None: it was stopped after ${counted(seconds, 'second')}.`,
  died: (status: string): string => `The process ended without returning (${status}).`,
  wrongType: 'It looks the same, but the types differ: a number is not a string.',
  firstDifference: (index: number, got: string, expected: string): string =>
    `First difference at index ${grouped(index)}: ${got} instead of ${expected}`,
  nothing: 'nothing',
  savedIn: (path: string): string => `The whole input is in ${path}`,
};

const ko: typeof en = {
  stages: {
    examples: '공식 예제',
    mistakes: '흔한 실수',
    small: '작은 입력',
    large: '큰 입력',
    shrinking: '반례 줄이는 중',
  },
  progress: (stage, tries) => `${grouped(tries)}번째 시도: ${stage}…`,
  nothingFound: (tries, seed) =>
    `${grouped(tries)}번 시도했지만 반례를 찾지 못했습니다(시드 ${seed}).`,
  notAProof: '반례가 없다는 증명은 아닙니다. --seed 값을 바꾸면 다른 입력으로 시도합니다.',
  verdicts: { wrong: '오답', crash: '런타임 에러', timeout: '시간 초과' },
  foundAt: (tries, stage, seed) => `(${grouped(tries)}번째 시도, ${stage}, 시드 ${seed})`,
  shrunkInput: '입력 (처음 찾은 반례를 줄인 것)',
  error: '오류 내용',
  stopped: (seconds) => `없음: ${grouped(seconds)}초 안에 끝나지 않아 중단했습니다.`,
  died: (status) => `값을 반환하지 않고 프로세스가 종료되었습니다(${status}).`,
  wrongType: '모양은 같지만 타입이 다릅니다. 숫자와 문자열은 서로 다른 값입니다.',
  firstDifference: (index, got, expected) =>
    `인덱스 ${grouped(index)}에서 처음 다릅니다: 내 결과 ${got}, 정답 ${expected}`,
  nothing: '없음',
  savedIn: (path) => `전체 입력을 저장한 파일: ${path}`,
};

export const checkWords: Localized<typeof en> = { en, ko };

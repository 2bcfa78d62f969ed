import type { Phrase } from '../text/language.js';

const RUNS = {
  en: 'kotebot check runs JavaScript (.js), Python (.py) and Java (.java).',
  ko: 'kotebot check 명령은 JavaScript(.js), Python(.py), Java(.java) 파일을 실행합니다.',
};

const noFunction: Phrase = {
  en: 'The file has no function called solution at its top level.',
  ko: '파일의 최상위에 solution 함수가 없습니다.',
};

export const problems = {
  otherLanguage: (name: string): Phrase => ({
    en: `${name} is not supported. ${RUNS.en}`,
    ko: `${name} 언어는 지원하지 않습니다. ${RUNS.ko}`,
  }),
  unknownLanguage: (path: string): Phrase => ({
    en: `The name ${path} does not say which language it is in. ${RUNS.en}`,
    ko: `${path} 파일의 언어를 확장자로 알 수 없습니다. ${RUNS.ko}`,
  }),
  notInstalled(command: string): Phrase {
    const needed = command.startsWith('java') ? 'JDK' : 'Python 3';
    return {
      en: `${command} was not found. Install it (${needed}) and make sure that it is on the PATH.`,
      ko: `${command} 명령을 찾을 수 없습니다. ${needed} 설치 여부와 PATH 설정을 확인해 주세요.`,
    };
  },
  doesNotStart: (command: string, errors: string): Phrase => ({
    en: `${command} did not start.\n${errors}`.trimEnd(),
    ko: `${command} 명령을 실행하지 못했습니다.\n${errors}`.trimEnd(),
  }),
  doesNotCompile: (errors: string): Phrase => ({
    en: `Compile error:\n${errors.trimEnd()}`,
    ko: `컴파일 오류:\n${errors.trimEnd()}`,
  }),
  doesNotLoad: (error: string): Phrase => ({
    en: `The file failed while it was being loaded, before any case was run:\n${error.trimEnd()}`,
    ko: `케이스를 실행하기 전, 파일을 불러오는 중에 오류가 났습니다:\n${error.trimEnd()}`,
  }),
  noSolution: {
    javascript: noFunction,
    python: noFunction,
    java: {
      en: "The file has no class Solution with a method solution that takes this puzzle's arguments.",
      ko: '이 문제의 매개변수를 받는 solution 메서드가 있는 Solution 클래스가 파일에 없습니다.',
    },
  },
};

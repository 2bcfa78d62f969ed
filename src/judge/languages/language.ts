import { fileURLToPath } from 'node:url';
import type { Phrase } from '../../text/language.js';
import type { Workspace } from '../workspace.js';

/** A learner's file. Errors name it by `path`. */
export interface Source {
  path: string;
  text: string;
}

/** How to compile one language, and how to run it inside its harness. */
export interface CodeLanguage {
  name: string;
  extensions: string[];
  /** What to install. */
  needs: string;
  noSolution: Phrase;
  /** Resolves to the harness's command, which takes the marker as its last argument. */
  prepare(source: Source, workspace: Workspace): Promise<string[]>;
}

export const HEAP_MEGABYTES = 2048;

export function harnessPath(name: string): string {
  return fileURLToPath(new URL(`harness/${name}`, import.meta.url));
}

export const refusals = {
  notInstalled: (command: string, needs: string): Phrase => ({
    en: `${command} was not found. Install it (${needs}) and make sure that it is on the PATH.`,
    ko: `${command} 명령을 찾을 수 없습니다. ${needs} 설치 여부와 PATH 설정을 확인해 주세요.`,
  }),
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
  noFunction: {
    en: 'The file has no function called solution at its top level.',
    ko: '파일의 최상위에 solution 함수가 없습니다.',
  },
};

import { readFileSync, realpathSync } from 'node:fs';
import type { Phrase } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import { LIMITS } from '../sandbox.js';
import { ask, type Ending, type Workspace } from '../workspace.js';

/** A learner's file. Errors name it by `path`. */
export interface Source {
  path: string;
  text: string;
}

export interface CodeLanguage {
  id: string;
  name: string;
  /** Its files' extensions, the usual one first, and the tags of its code blocks. */
  labels: string[];
  /** Whether a solution without a label reads like this language. */
  looksLike(text: string): boolean;
  noSolution: Phrase;
  /** Refuses, with how to install it, if it is not on this machine. */
  locate(): Promise<Toolchain>;
  /** For a language whose errors end the process: the learner's part of what it printed. */
  errorIn?(errors: string, source: Source): string | undefined;
}

interface Toolchain {
  /** Its own files, for the sandbox to show. Never a whole prefix, which may be a home folder. */
  paths: string[];
  /** A quick command that succeeds if it works. */
  probe: string[];
  /** Compiles the solution, and resolves to the command that runs it inside its harness. */
  prepare(source: Source, workspace: Workspace, parameterCount: number): Promise<string[]>;
}

const SHOWN_ERROR_LINES = 40;

export const refusals = {
  notInstalled: (command: string, how: string): Phrase => ({
    en: `${command} was not found. Install it, and see that it is on the PATH: ${how}`,
    ko: `${command} 명령을 찾을 수 없습니다. 설치한 뒤 PATH에 있는지 확인해 주세요: ${how}`,
  }),
  doesNotStart: (name: string, errors: string): Phrase => ({
    en: `${name} did not start.\n${errors}`.trimEnd(),
    ko: `${name} 실행에 실패했습니다.\n${errors}`.trimEnd(),
  }),
  doesNotCompile(errors: string): Phrase {
    const shown = errors.trim().split('\n', SHOWN_ERROR_LINES).join('\n');
    return { en: `Compile error:\n${shown}`, ko: `컴파일 오류:\n${shown}` };
  },
  tooMuchToCompile: {
    en: `The compiler was stopped: it may take ${LIMITS.compileSeconds} seconds and ${LIMITS.memoryMegabytes} MiB of memory.`,
    ko: `컴파일을 중단했습니다. 컴파일에는 ${LIMITS.compileSeconds}초와 메모리 ${LIMITS.memoryMegabytes} MiB까지 쓸 수 있습니다.`,
  },
  doesNotLoad: (error: string): Phrase => ({
    en: `The file failed while it was being loaded, before any case was run:\n${error.trimEnd()}`,
    ko: `케이스를 실행하기 전, 파일을 불러오는 중에 오류가 났습니다:\n${error.trimEnd()}`,
  }),
  noFunction: {
    en: 'The file has no function called solution at its top level.',
    ko: '파일의 최상위에 solution 함수가 없습니다.',
  },
};

/** The sandbox never sees this project's folder, so a harness runs from a copy. */
export function copyHarness(workspace: Workspace, name: string): string {
  return workspace.write(name, readFileSync(new URL(`harness/${name}`, import.meta.url)));
}

/** What a program says of itself on standard error. Asking sees through a version manager's shim. */
export async function askAbout(command: string[], howToInstall: string): Promise<string> {
  const { status, errors } = await ask(command);
  if (status === '0') return errors.trim();
  throw new Refusal(refusals.notInstalled(command[0], howToInstall));
}

export async function findOnPath(program: string, howToInstall: string): Promise<string> {
  const { status, errors } = await ask(['/bin/sh', '-c', 'command -v "$0" >&2', program]);
  if (status === '0') return realpathSync(errors.trim());
  throw new Refusal(refusals.notInstalled(program, howToInstall));
}

/** Quotes a compiler that failed, with the learner's name for the file in place of its copy's. */
export function checkCompiled(ending: Ending, copy: string, { path }: Source): void {
  if (ending.exceeded) throw new Refusal(refusals.tooMuchToCompile);
  if (ending.status === '0') return;
  throw new Refusal(
    refusals.doesNotCompile(ending.errors.replaceAll(`${copy}:`, () => `${path}:`)),
  );
}

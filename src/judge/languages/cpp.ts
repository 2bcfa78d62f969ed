import { join } from 'node:path';
import { Refusal } from '../../text/refusal.js';
import { checkCompiled, type CodeLanguage, copyHarness, findOnPath, refusals } from './language.js';

const COPY = 'solution.cpp';
const DIALECT = ['-std=gnu++17', '-w', '-fmax-errors=3'];
const BUILD = [
  [...DIALECT, '-O1', '-g1', '-pipe', '-pthread', '-o', 'run'],
  ['-D_GLIBCXX_ASSERTIONS', '-fno-sanitize-recover=all'],
  '-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,return',
  // With a movable program, GCC 12's sanitizer crashes at random on newer kernels.
  '-no-pie',
].flat();

/** What the sanitizers and the library print, the most telling first, and what it means. */
const REPORTS: [RegExp, string][] = [
  [/runtime error: (.*)/, '$1'],
  [/Assertion '__(n|pos) <.*' failed/, 'index out of range'],
  [/Assertion '!.*empty\(\)' failed/, 'an element was taken from an empty container'],
  [/Assertion [`'](.*)' failed/, 'assertion failed: $1'],
  [/after throwing an instance of '(.*)'(?:\n +what\(\)(:) (.*))?/, 'uncaught $1$2$3'],
  [/AddressSanitizer: \w+-buffer-(over|under)flow/, 'index out of range'],
  [/AddressSanitizer: stack-overflow/, 'stack overflow'],
  [/AddressSanitizer: (requested allocation|allocator is out of|out of memory)/, 'out of memory'],
  [/AddressSanitizer: SEGV/, 'segmentation fault'],
  [/AddressSanitizer: ([\w-]+)/, '$1'],
];

export const cpp: CodeLanguage = {
  id: 'cpp',
  name: 'C++',
  labels: ['cpp', 'cc', 'cxx', 'c++'],
  looksLike: (text) =>
    /#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|\busing namespace\b|\bstd::/.test(text),
  noSolution: {
    en: "The file has no function called solution, outside any class, with this puzzle's parameters and result.",
    ko: '이 문제의 매개변수와 반환 타입에 맞는 solution 함수가 파일에 없습니다. 함수는 클래스 밖에 있어야 합니다.',
  },
  async locate() {
    const compiler = await findOnPath('g++', 'apt install g++');
    return {
      paths: [
        compiler,
        ...['lib', 'lib64', 'libexec', 'include'].map((part) => join(compiler, '../..', part)),
      ],
      probe: [compiler, '--version'],
      async prepare(source, workspace, parameterCount) {
        workspace.write(COPY, source.text);
        const types = Array.from({ length: parameterCount }, (_, index) => `Type${index}`);
        const classes = types.map((type) => `class ${type}`);
        const macros = [`-DKOTEBOT_TYPES=${types.join()}`, `-DKOTEBOT_CLASSES=${classes.join()}`];
        const harness = ['call.cpp', 'harness.cpp'].map((name) => copyHarness(workspace, name));
        const built = await workspace.compile([compiler, ...BUILD, ...macros, ...harness]);
        // The linker gives our file's name with their line.
        const unlinked = built.errors.match(/undefined reference to .*/g);
        if (unlinked) throw new Refusal(refusals.doesNotCompile(unlinked.join('\n')));
        if (built.errors.includes('error: ') && !built.errors.includes('collect2')) {
          // Compiled alone, their file's errors quote nothing of ours. If it has none, ours is unmet.
          const alone = [...DIALECT, '-fsyntax-only', '-include', 'string', '-include', 'vector'];
          checkCompiled(await workspace.compile([compiler, ...alone, COPY]), COPY, source);
          throw new Refusal(cpp.noSolution);
        }
        checkCompiled(built, COPY, source);
        return [join(workspace.folder, 'run')];
      },
    };
  },
  errorIn(errors, { path }) {
    for (const [pattern, meaning] of REPORTS) {
      const report = pattern.exec(errors);
      if (!report) continue;
      // Where memory was allocated is a second trace, after a line that is no frame.
      const trace = /(^at .*\n)+/m.exec(errors.slice(report.index))?.[0] ?? '';
      const lines = trace.match(/(?<=\/solution\.cpp:)\d+/g) ?? [];
      const frames = lines.map((line) => `    at ${path}:${line}`);
      return [report[0].replace(pattern, meaning), ...frames].join('\n');
    }
    return undefined;
  },
};

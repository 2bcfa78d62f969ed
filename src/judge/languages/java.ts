import { mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { Refusal } from '../../text/refusal.js';
import { type CodeLanguage, harnessPath, HEAP_MEGABYTES, refusals } from './language.js';

// In Java's usual stack of 1 MiB, a search down 10,000 rooms overflows or not as the JIT decides.
const JAVA_OPTIONS = [`-Xmx${HEAP_MEGABYTES}m`, '-Xss4m', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
const JAVAC_OPTIONS = [
  '-encoding',
  'UTF-8',
  '-proc:none',
  '-nowarn',
  '-g',
  '-Xmaxerrs',
  '5',
  '-J-XX:TieredStopAtLevel=1',
  '-J-XX:+UseSerialGC',
  '-J-Duser.language=en',
  '-J-Dfile.encoding=UTF-8',
  '-J-Dstderr.encoding=UTF-8',
  // Linking each `+` anew for every call would take longer than most solutions do.
  '-XDstringConcat=inline',
];

export const java: CodeLanguage = {
  name: 'Java',
  extensions: ['.java'],
  needs: 'JDK',
  noSolution: {
    en: "The file has no class Solution with a method solution that takes this puzzle's arguments.",
    ko: '이 문제의 매개변수를 받는 solution 메서드가 있는 Solution 클래스가 파일에 없습니다.',
  },
  async prepare({ path, text }, workspace) {
    const { folder } = workspace;
    const [harness, classes] = [join(folder, 'harness'), join(folder, 'classes')];
    const copy = `${publicClassOf(text)}.java`;
    await Promise.all([writeFile(join(folder, copy), text), mkdir(harness), mkdir(classes)]);

    const javac = ['javac', ...JAVAC_OPTIONS, '-d', classes, copy, harnessPath('Harness.java')];
    const { status, errors } = await workspace.run(javac);
    if (status === 'ENOENT') throw new Refusal(refusals.notInstalled('javac', java.needs));
    if (status !== '0') {
      if (!errors.includes(`${copy}:`)) throw new Refusal(refusals.doesNotStart('javac', errors));
      throw new Refusal(refusals.doesNotCompile(errors.replaceAll(`${copy}:`, () => `${path}:`)));
    }
    // The harness stands apart from the learner's classes, which it loads afresh for each call.
    await rename(join(classes, 'kotebot'), join(harness, 'kotebot'));

    const compiled = await readdir(classes, { recursive: true });
    const file = compiled.find((one) => basename(one) === 'Solution.class');
    if (!file) throw new Refusal(java.noSolution);
    const className = file.replace(/\.class$/, '').replaceAll(sep, '.');
    return ['java', ...JAVA_OPTIONS, '-cp', harness, 'kotebot.Harness', classes, className];
  },
};

/** javac wants the file named after its public class, which need not be `Solution`. */
function publicClassOf(source: string): string {
  const code = source.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'\\?.'/g, ' ');
  let depth = 0;
  for (const [token, name] of code.matchAll(/[{}]|\bpublic\s+(?:final\s+)?class\s+([^\s{<]+)/g)) {
    if (name && depth === 0 && /^[\p{L}\d_$]+$/u.test(name)) return name;
    if (!name) depth += token === '{' ? 1 : -1;
  }
  return 'Solution';
}

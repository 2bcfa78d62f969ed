import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from '../workspace.js';
import { askAbout, checkCompiled, type CodeLanguage, copyHarness } from './language.js';

/** What Java and Kotlin share. Both compile to the folder `classes`. */
interface Jdk {
  paths: string[];
  /** Starts a compiler's short-lived machine. */
  compilerJava: string[];
  /** Compiles the harness, and any files named after it. */
  javac(workspace: Workspace): string[];
  harness(workspace: Workspace, ...libraries: string[]): string[];
}

// A machine sizes its threads by the host's cores, and the sandbox allows only so many.
const ANY_MACHINE = ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-XX:ActiveProcessorCount=2'];
const COMPILER_MACHINE = [
  [...ANY_MACHINE, '-Xmx512m', '-XX:TieredStopAtLevel=1'],
  ['-Duser.language=en', '-Dfile.encoding=UTF-8', '-Dstderr.encoding=UTF-8'],
].flat();
const JAVAC_OPTIONS = [
  ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-g', '-Xmaxerrs', '5', '-d', 'classes'],
  // Linking each `+` anew for every call would take longer than most solutions do.
  '-XDstringConcat=inline',
].flat();

export const java: CodeLanguage = {
  id: 'java',
  name: 'Java',
  labels: ['java'],
  looksLike: (text) =>
    /\bclass\s/.test(text) &&
    /(\b(int|long|String)|[\]>])\s+solution\s*\(/.test(text) &&
    !/#\s*include|^using\s/m.test(text),
  noSolution: {
    en: "The file has no method called solution that takes this puzzle's arguments. If several classes have one, call the right one Solution.",
    ko: '이 문제의 매개변수를 받는 solution 메서드가 파일에 없습니다. 여러 클래스에 있다면 검사할 클래스의 이름을 Solution으로 바꿔 주세요.',
  },
  async locate() {
    const jdk = await locateJdk();
    return {
      paths: jdk.paths,
      probe: [...jdk.compilerJava, '-version'],
      async prepare(source, workspace) {
        const copy = `${publicTypeOf(source.text)}.java`;
        workspace.write(copy, source.text);
        checkCompiled(await workspace.compile([...jdk.javac(workspace), copy]), copy, source);
        return jdk.harness(workspace);
      },
    };
  },
};

export async function locateJdk(): Promise<Jdk> {
  const show = ['javac', '-J-XshowSettings:properties', '-J-version'];
  const settings = await askAbout(show, 'apt install default-jdk-headless');
  // Up to Java 8, the home is a folder inside the JDK.
  const home = /java\.home = (.+?)(?:[\\/]jre)?\r?$/m.exec(settings)?.[1] ?? '';
  const [java, javac] = ['java', 'javac'].map((name) => join(home, 'bin', name));
  // Distributions keep its settings in /etc, behind links.
  const security = join(home, 'conf/security/java.security');
  const linked = existsSync(security) ? [join(realpathSync(security), '../..')] : [];
  return {
    paths: [home, ...linked],
    compilerJava: [java, ...COMPILER_MACHINE],
    javac: (workspace) =>
      [
        [javac, ...COMPILER_MACHINE.map((option) => `-J${option}`), ...JAVAC_OPTIONS],
        copyHarness(workspace, 'java-harness.java'),
      ].flat(),
    harness({ folder, heapMegabytes }, ...libraries) {
      const classes = join(folder, 'classes');
      // In the usual 1 MiB, a search down 10,000 rooms overflows or not as the JIT compiler decides.
      const limits = [`-Xmx${heapMegabytes}m`, '-Xss4m'];
      return [
        java,
        ...ANY_MACHINE,
        ...limits,
        '-cp',
        classes,
        'kotebot.Harness',
        classes,
        ...libraries,
      ];
    },
  };
}

/** javac wants the file named after its public type, which need not be `Solution`. */
function publicTypeOf(text: string): string {
  const code = text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'\\?.'/g, ' ');
  const tokens =
    /[{}]|\bpublic\s+(?:\w+\s+)?(?:class|interface|enum|record)\s+([\p{L}\p{M}\d_$]{1,60})/gu;
  let depth = 0;
  for (const [token, name] of code.matchAll(tokens)) {
    if (name && depth === 0) return name;
    if (!name) depth += token === '{' ? 1 : -1;
  }
  return 'Solution';
}

import { execFile, type ExecFileException } from 'node:child_process';
import { mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { Refusal } from '../text/refusal.js';
import { problems } from './problems.js';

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

/** Leaves the learner's classes apart from the harness, which loads them afresh for each call. */
export async function compileJava(
  path: string,
  source: string,
  folder: string,
  harnessSources: string,
): Promise<{ harness: string; classes: string; className: string }> {
  const [harness, classes] = [join(folder, 'harness'), join(folder, 'classes')];
  const copy = `${publicClassOf(source)}.java`;
  await Promise.all([writeFile(join(folder, copy), source), mkdir(harness), mkdir(classes)]);

  const sources = [copy, ...['Harness.java', 'Json.java'].map((own) => join(harnessSources, own))];
  await promisify(execFile)('javac', [...JAVAC_OPTIONS, '-d', classes, ...sources], {
    cwd: folder,
  }).catch(({ code, stderr = '' }: ExecFileException) => {
    if (code === 'ENOENT') throw new Refusal(problems.notInstalled('javac'));
    if (!stderr.includes(`${copy}:`)) throw new Refusal(problems.doesNotStart('javac', stderr));
    throw new Refusal(problems.doesNotCompile(stderr.replaceAll(`${copy}:`, () => `${path}:`)));
  });
  await rename(join(classes, 'kotebot'), join(harness, 'kotebot'));

  const compiled = await readdir(classes, { recursive: true });
  const file = compiled.find((one) => basename(one) === 'Solution.class');
  if (!file) throw new Refusal(problems.noSolution.java);
  return { harness, classes, className: file.replace(/\.class$/, '').replaceAll(sep, '.') };
}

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

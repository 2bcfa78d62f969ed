import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../text/refusal.js';
import { java, locateJdk } from './java.js';
import { checkCompiled, type CodeLanguage, findOnPath, refusals } from './language.js';

const INSTALL = 'sdk install kotlin, brew install kotlin, or conda install -c conda-forge kotlin';
/** From kotlinc to its libraries: in Kotlin's own archive, from Homebrew, and from conda-forge. */
const LIBRARIES = ['../../lib', '../../libexec/lib', '../../libexec/kotlin/lib'];
const COMPILER = 'kotlin-compiler.jar';
const COPY = 'Solution.kt';
// Kotlin 2 refuses `toUpperCase` and others that older solutions use. It adds no line.
const PREFIX = '@file:Suppress("DEPRECATION_ERROR") ';

export const kotlin: CodeLanguage = {
  id: 'kotlin',
  name: 'Kotlin',
  labels: ['kt', 'kts', 'kotlin'],
  looksLike: (text) => /\bfun\s+solution\s*\(/.test(text),
  noSolution: java.noSolution,
  async locate() {
    const kotlinc = await findOnPath('kotlinc', INSTALL);
    const libraries = LIBRARIES.map((path) => join(kotlinc, path)).find((folder) =>
      existsSync(join(folder, COMPILER)),
    );
    if (!libraries) throw new Refusal(refusals.notInstalled(COMPILER, INSTALL));
    const jdk = await locateJdk();
    const [compiler, standard] = [COMPILER, 'kotlin-stdlib.jar'].map((jar) => join(libraries, jar));
    return {
      paths: [...jdk.paths, libraries],
      probe: [...jdk.compilerJava, '--dry-run', '-jar', compiler],
      async prepare(source, workspace) {
        workspace.write(COPY, PREFIX + source.text);
        // Its jar starts sooner than its script, which first unpacks every class.
        const { errors, ...ending } = await workspace.compile(
          [
            [...jdk.compilerJava, '-Xss4m', '-jar', compiler],
            ['-no-stdlib', '-cp', standard, '-nowarn', '-d', 'classes', COPY],
          ].flat(),
        );
        checkCompiled({ ...ending, errors: errors.replaceAll(PREFIX, '') }, COPY, source);
        checkCompiled(await workspace.compile(jdk.javac(workspace)), COPY, source);
        return jdk.harness(workspace, standard);
      },
    };
  },
};

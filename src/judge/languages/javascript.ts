import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type CodeLanguage, harnessPath, HEAP_MEGABYTES, refusals } from './language.js';

export const javascript: CodeLanguage = {
  name: 'JavaScript',
  extensions: ['.js', '.cjs', '.mjs'],
  needs: 'Node.js',
  noSolution: refusals.noFunction,
  async prepare({ path, text }, { folder }) {
    const copy = join(folder, 'source');
    await writeFile(copy, text);
    const limit = `--max-old-space-size=${HEAP_MEGABYTES}`;
    return [process.execPath, limit, harnessPath('harness.cjs'), copy, path];
  },
};

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type CodeLanguage, harnessPath, HEAP_MEGABYTES, refusals } from './language.js';

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

export const python: CodeLanguage = {
  name: 'Python',
  extensions: ['.py'],
  needs: 'Python 3',
  noSolution: refusals.noFunction,
  async prepare({ path, text }, { folder }) {
    const copy = join(folder, 'source');
    await writeFile(copy, text);
    return [PYTHON, '-B', '-X', 'utf8', harnessPath('harness.py'), copy, path, `${HEAP_MEGABYTES}`];
  },
};

import { askAbout, type CodeLanguage, copyHarness, refusals } from './language.js';

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';
// The interpreter, and then what else it reads. A virtual environment is found by its link's place.
const WHERE = `import os, sys
print(os.path.realpath(sys.executable) if sys.prefix == sys.base_prefix else sys.executable,
  *(os.path.join(prefix, part) for prefix in (sys.base_prefix, sys.prefix) for part in ("lib", "lib64", "pyvenv.cfg")),
  sep="\\n", file=sys.stderr)`;

export const python: CodeLanguage = {
  id: 'python',
  name: 'Python',
  labels: ['py', 'python', 'python3'],
  looksLike: (text) => /\bdef\s+solution\s*\(/.test(text),
  noSolution: refusals.noFunction,
  async locate() {
    const where = [PYTHON, '-X', 'utf8', '-c', WHERE];
    const paths = (await askAbout(where, 'apt install python3')).split(/\r?\n/).slice(-7);
    const run = [paths[0], '-B', '-X', 'utf8'];
    return {
      paths,
      probe: [...run, '-c', 'import json'],
      prepare: async ({ path, text }, workspace) =>
        [
          [...run, copyHarness(workspace, 'harness.py')],
          [workspace.write('source', text), path, `${workspace.heapMegabytes}`],
        ].flat(),
    };
  },
};

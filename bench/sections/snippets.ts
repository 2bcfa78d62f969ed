import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { puzzles } from '../../src/puzzles/index.js';
import { compareOutput, runSnippet, STYLES } from '../../test/study/running.js';
import { atLeast, row, table } from '../report.js';

table('A right solution', 'Puzzles passed', 'Target');
for (const [style, run] of Object.entries(STYLES)) {
  let passed = 0;
  for (const { name } of puzzles) {
    const folder = mkdtempSync(join(tmpdir(), 'kotebot-'));
    try {
      const { first } = await compareOutput(name, await runSnippet(name, run, folder));
      if (first) console.error(name, first);
      else passed++;
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  row(style, ...atLeast(passed, puzzles.length, String));
}

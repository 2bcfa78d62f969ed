import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { BUILD_STAMP, digestSources } from './sources.js';

rmSync('dist', { recursive: true, force: true });
// Checking types is `npm run typecheck`'s job, and would double the wait for a first start.
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], {
  stdio: 'inherit',
});
cpSync('src', 'dist', { recursive: true, filter: (path) => !/(\.ts|tsconfig\.json)$/.test(path) });

await build({
  entryPoints: ['src/playground/page/main.ts'],
  outdir: 'dist/playground/page',
  bundle: true,
  minify: true,
  format: 'esm',
});
chmodSync('dist/cli/main.js', 0o755);
writeFileSync(BUILD_STAMP, digestSources());

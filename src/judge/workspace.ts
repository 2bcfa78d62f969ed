import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One check's folder, and the only place that starts a process. It runs one at a time. */
export interface Workspace {
  folder: string;
  start(command: string[], cwd?: string): Running;
  /** Runs a tool in the folder, to its end. */
  run(command: string[]): Promise<Ending>;
  close(): void;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<Ending>;
  /** Ends the process and all that it started. */
  kill(): void;
}

export interface Ending {
  /** The exit status, a signal's name, or `ENOENT` for a program that is not there. */
  status: string;
  /** The end of its standard error. */
  errors: string;
}

const IS_WINDOWS = process.platform === 'win32';
const KEPT_ERRORS = 8000;
/** All that a solution sees of our environment: what an interpreter needs to find its own files. */
const INHERITED = ['PATH', 'HOME', 'JAVA_HOME', 'PYENV_VERSION', 'SystemRoot', 'APPDATA', 'TEMP'];
// Its input closes when this process ends, even by a signal that cannot be caught.
const GUARD = 'while read pid; do last=$pid; done; [ -z "$last" ] || kill -9 -$last; rm -rf "$0"';

export function openWorkspace(): Workspace {
  const folder = mkdtempSync(join(tmpdir(), 'kotebot-check-'));
  const env = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
  const guard = IS_WINDOWS
    ? undefined
    : spawn('/bin/sh', ['-c', GUARD, folder], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      });
  let current: number | undefined;

  const killCurrent = (): void => {
    if (current !== undefined) killTree(current);
    current = undefined;
    guard?.stdin.write('\n');
  };

  const start = ([program, ...args]: string[], cwd?: string): Running => {
    killCurrent();
    const child = spawn(program, args, { cwd, env, detached: !IS_WINDOWS });
    current = child.pid;
    guard?.stdin.write(`${current ?? ''}\n`);
    const kill = (): void => {
      if (current !== undefined && current === child.pid) killCurrent();
    };
    let errors = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      errors = (errors + text).slice(-KEPT_ERRORS);
    });
    // A broken pipe means that it has ended, which `ended` reports.
    child.stdin.on('error', () => {});
    // Its own children would hold the pipes open.
    child.on('exit', kill);
    const ended = new Promise<Ending>((resolve) => {
      child.on('error', ({ code }: NodeJS.ErrnoException) =>
        resolve({ status: `${code}`, errors }),
      );
      child.on('close', (status, signal) => resolve({ status: `${signal ?? status}`, errors }));
    });
    return { child, ended, kill };
  };

  const close = (): void => {
    process.off('exit', close);
    killCurrent();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    guard?.stdin.end();
  };
  process.once('exit', close);
  return { folder, start, run: (command) => start(command, folder).ended, close };
}

function killTree(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended by itself.
  }
}

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';

export interface ProcessTree {
  child: ChildProcessWithoutNullStreams;
  /** Ends the process and all that it started. */
  kill(): void;
}

export function spawnTree([command, ...args]: string[]): ProcessTree {
  if (process.platform === 'win32') {
    const child = spawn(command, args);
    return { child, kill: () => spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']) };
  }

  const child = spawn(command, args, { detached: true });
  const { pid } = child;
  if (pid === undefined) return { child, kill() {} };
  // The guard's input closes when this process ends, even by a signal that cannot be caught.
  const guard = spawn('/bin/sh', ['-c', `read _; kill -9 -${pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  return {
    child,
    kill() {
      if (guard.killed) return;
      guard.kill('SIGKILL');
      try {
        process.kill(-pid, 'SIGKILL');
      } catch {
        // The whole group has ended by itself.
      }
    },
  };
}

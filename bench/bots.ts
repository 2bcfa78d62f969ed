import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { built } from './measure.js';

const { startLocalDiscord } = await built<typeof import('../src/playground/client/index.js')>(
  'playground/client/index.js',
);

interface Answers {
  memory: { rss: number; heapUsed: number };
  watchLoop: boolean;
  longestBlock: number;
  watchUse: boolean;
  use: { peakRss: number; cpuMs: number };
}

export const startKotebot = (env = {}) => startBot('../dist/cli/main.js', ['start'], env);
export const startBareBot = () => startBot('baselines/bare-bot.js');

/** A bot in a process and an empty folder of its own, logged in to a local Discord of its own. */
async function startBot(script: string, args: string[] = [], env = {}) {
  const discord = await startLocalDiscord({ remember: 1000 });
  const folder = mkdtempSync(join(tmpdir(), 'kotebot-bench-'));
  const logFile = join(folder, 'log');
  const log = openSync(logFile, 'w');
  const child = fork(new URL(script, import.meta.url), args, {
    cwd: folder,
    env: {
      PATH: process.env.PATH,
      DISCORD_API_URL: discord.apiUrl,
      DISCORD_TOKEN: discord.token,
      ...env,
    },
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const failRun = () => {
    throw new Error(`${script} ended early:\n${readFileSync(logFile, 'utf8').slice(-2000)}`);
  };
  child.once('exit', failRun);
  await discord.ready();

  return {
    discord,
    databaseFile: join(folder, 'data', 'kotebot.db'),
    async ask<Question extends keyof Answers>(question: Question): Promise<Answers[Question]> {
      child.send(question);
      return (await once(child, 'message'))[0];
    },
    async stop(): Promise<void> {
      child.off('exit', failRun).kill();
      await once(child, 'exit');
      await discord.close();
      rmSync(folder, { recursive: true });
    },
  };
}

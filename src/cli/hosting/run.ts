import { createBot } from '../../bot.js';
import { systemClock } from '../../clock.js';
import { createDownload } from '../../discord/download.js';
import { createLog } from '../../log.js';
import { freshSeed } from '../../puzzles/random.js';
import type { Settings } from '../../settings.js';
import { openStore } from '../../store/index.js';
import type { Phrase } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import { createWorkers } from '../../workers/pool.js';
import { Outage } from '../outage.js';
import { serveHealth } from './health.js';
import { messageOf, problems } from './problems.js';
import { askedToStop } from './signals.js';

const STOP_DEADLINE_MS = 25_000;

/** Runs the bot until a signal ends it, or throws what ended it instead. */
export async function runBot(settings: Settings, onReady?: () => void): Promise<void> {
  const token = settings.DISCORD_TOKEN;
  if (!token) throw new Refusal(problems.noToken);
  const log = await createLog(settings);
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  process.on('uncaughtException', (err) => {
    // Node's own report would print the error's fields, and with them tokens and chat text.
    log.fatal({ err }, 'uncaught exception');
    process.exit(1);
  });
  const signalled = askedToStop();

  const opening = openStore(settings.DATABASE_URL).catch(asOutage(problems.database));
  const store = await Promise.race([signalled, opening]);
  if (!store) return;
  const workers = createWorkers();
  const download = createDownload(settings.DISCORD_API_URL);
  const bot = createBot(settings, token, {
    store,
    clock: systemClock,
    log,
    workers,
    download,
    nextSeed: freshSeed,
  });
  try {
    if (settings.HEALTH_PORT) await serveHealth(settings.HEALTH_PORT, () => bot.isConnected());
    const running = bot.start().then(() => {
      onReady?.();
      return bot.lost;
    }, asOutage(problems.discord));
    const failure = await Promise.race([signalled, running]);
    if (failure) throw failure;
  } finally {
    setTimeout(() => {
      log.error('work in flight did not finish in time');
      process.exit(1);
    }, STOP_DEADLINE_MS).unref();
    await bot.stop();
    await Promise.all([workers.close(), store.close()]);
  }
  log.info('stopped');
}

function asOutage(describe: (cause: string) => Phrase): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refusal ? error : new Outage(describe(messageOf(error)));
  };
}

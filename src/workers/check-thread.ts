import { parentPort, workerData } from 'node:worker_threads';
import { checkConfined, type CheckRequest } from '../judge/check.js';
import { Refusal } from '../text/refusal.js';
import type { ThreadMessage } from './checks.js';

// One check has this thread to itself, so that its large inputs never hold up the bot.

const SMALL_TRIES_PER_MESSAGE = 50;
const send = (message: ThreadMessage): void => parentPort!.postMessage(message);

try {
  const report = await checkConfined(workerData as CheckRequest, (stage, tries) => {
    if (stage !== 'small' || tries % SMALL_TRIES_PER_MESSAGE === 0) send({ stage, tries });
  });
  send({ report });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  send({ refused: error.grounds });
}

import type { Replay } from '../store/tables.js';
import type { Language } from '../text/language.js';
import { counted, grouped } from '../text/numbers.js';

// Discord publishes no figure. Bots see about five posts, and five edits, in five seconds.
const BURST = 5;
const REQUEST_MS = 1000;

/** About how many milliseconds these requests take. */
export function estimate(posts: number, edits: number, paceMs: number): number {
  const throttled = (requests: number): number => Math.max(0, requests - BURST) * REQUEST_MS;
  return Math.max((posts - 1) * paceMs, throttled(posts)) + throttled(edits);
}

/** `pause` is the wait before the next step. Only the runner knows how much of it is left. */
export function timeLeft(
  replay: Replay,
  pause = replay.messagesPosted > 0 ? replay.paceMs : 0,
): number {
  const posts = replay.messages - replay.messagesPosted;
  return pause + estimate(posts, replay.steps - replay.stepsDone - posts, replay.paceMs);
}

const KOREAN = { second: '초', minute: '분', hour: '시간' };

/** A rough length of time, in one unit. */
export function duration(milliseconds: number, language: Language): string {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  const minutes = Math.round(seconds / 60);
  const [count, unit] =
    seconds < 90
      ? ([seconds, 'second'] as const)
      : minutes < 120
        ? ([minutes, 'minute'] as const)
        : ([Math.round(minutes / 60), 'hour'] as const);
  return language === 'ko' ? grouped(count) + KOREAN[unit] : counted(count, unit);
}

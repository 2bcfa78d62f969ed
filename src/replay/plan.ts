import type { ChatLog } from '../chatlog/chat-log.js';
import { escapeMarkdown } from '../text/escape.js';
import type { Language, Phrase } from '../text/language.js';
import { liveSteps } from './live-steps.js';
import { viewReasons } from './notice-words.js';
import { MAX_MESSAGE_LENGTH, spread } from './spread.js';
import type { Step } from './step.js';
import { transcriptOf, type View } from './transcript.js';

export const MAX_REQUESTS = 2000;
const MAX_DEFAULT_LIVE_REQUESTS = 500;
const SHORTEST_NOTICE = 'A left.'.length;

export interface Plan {
  /** One for each request. */
  steps: Step[];
  messages: number;
  notices: number;
}

/** Every request of a replay, in order, or nothing if there would be more than `limit`. */
export function planReplay(
  log: ChatLog,
  view: View,
  language: Language,
  limit = MAX_REQUESTS,
): Plan | undefined {
  const shown = log.events.filter(({ kind }) => view === 'history' || kind !== 'rename');
  if (shown.length * SHORTEST_NOTICE > limit * MAX_MESSAGE_LENGTH) return undefined;
  const steps: Step[] = [];
  const all = view === 'live' ? liveSteps(log.events, language) : posts(log, view, language);
  for (const step of all) if (steps.push(step) > limit) return undefined;
  return planOf(steps);
}

export function planOf(steps: Step[]): Plan {
  const messages = steps.filter(({ kind }) => kind === 'post').length;
  return { steps, messages, notices: steps.at(-1)?.notices ?? 0 };
}

function* posts(log: ChatLog, view: View, language: Language): Generator<Step> {
  const lines = transcriptOf(log, view, language).map(escapeMarkdown);
  const ends = spread(lines.map((line) => line.length));
  for (const [message, end] of ends.entries()) {
    const content = lines.slice(ends[message - 1] ?? 0, end).join('\n');
    yield { kind: 'post', message, content, notices: end };
  }
}

export function defaultView(log: ChatLog, language: Language): { view: View; reason: Phrase } {
  if (log.format !== 'puzzle') return { view: 'history', reason: viewReasons.export };
  const limit = MAX_DEFAULT_LIVE_REQUESTS;
  return planReplay(log, 'live', language, limit)
    ? { view: 'live', reason: viewReasons.fewRequests(limit) }
    : { view: 'final', reason: viewReasons.manyRequests(limit) };
}

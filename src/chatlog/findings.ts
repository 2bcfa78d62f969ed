import { Refusal } from '../text/refusal.js';
import { type ChatEvent, MAX_EVENTS } from './chat-log.js';
import type { SystemLine } from './system-lines.js';
import { faults } from './words.js';

/** What one file of an export held. */
export interface Findings {
  events: ChatEvent[];
  messages: number;
  /** The names that signed a chat message. */
  senders: Set<string>;
  /** Lines in a chat message that were written exactly as a notice is, and were left out. */
  imitations: number;
  /** Notices that were kept, though a person may have typed them. */
  doubts: number;
}

export function noFindings(): Findings {
  return { events: [], messages: 0, senders: new Set(), imitations: 0, doubts: 0 };
}

export function addEvents(findings: Findings, line: SystemLine, time: string | undefined): void {
  const { kind, nicknames } = line;
  if (!kind) return;
  for (const name of nicknames) findings.events.push({ kind, nickname: name.trim(), time });
  checkEventCount(findings.events.length);
}

export function checkEventCount(count: number): void {
  if (count > MAX_EVENTS) throw new Refusal(faults.tooManyEvents(MAX_EVENTS));
}

import type { Phrase } from '../text/language.js';

export const MAX_EVENTS = 1_000_000;

export type ExportFormat = 'windows' | 'android' | 'ios' | 'mac';
export type LogFormat = 'puzzle' | ExportFormat;
export type EventKind = 'enter' | 'leave' | 'rename' | 'kick' | 'invite';

export interface ChatEvent {
  kind: EventKind;
  /** The name of the moment; for a rename, the new one. */
  nickname: string;
  /** Only the puzzle's format has ids. */
  id?: string;
  /** The name that this id had until now, where the event changes it. */
  previous?: string;
  /** `2024-03-09 23:56`, or the day alone, in the exporter's time zone. */
  time?: string;
}

/** What a log says about who came and went. It holds no chat text. */
export interface ChatLog {
  format: LogFormat;
  events: ChatEvent[];
  /** How many chat messages there were. */
  messages: number;
  warnings: Phrase[];
}

/** An export's only identity is the nickname, in which an unseen difference is none. */
export function identityOf(nickname: string): string {
  return nickname.replaceAll('\u200b', '').replace(/\s/g, ' ').trim();
}

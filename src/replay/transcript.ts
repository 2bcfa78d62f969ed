import type { ChatEvent, ChatLog } from '../chatlog/chat-log.js';
import { printable } from '../text/escape.js';
import type { Language } from '../text/language.js';
import { noticeWords } from './notice-words.js';

export const VIEWS = ['live', 'final', 'history'] as const;
export type View = (typeof VIEWS)[number];

/** One line of plain text, which neither begins nor ends with the white space that Discord trims. */
export function noticeOf(event: Omit<ChatEvent, 'id'>, language: Language): string {
  const words = noticeWords[language];
  const previous = event.previous && printable(event.previous).trimStart();
  const sentence = words[event.kind](
    printable(event.nickname).trimStart() || words.unknown,
    previous,
  );
  return event.time ? `${event.time} · ${sentence}` : sentence;
}

/** What the channel reads once the replay is over. */
export function transcriptOf(log: ChatLog, view: View, language: Language): string[] {
  if (view === 'history') return log.events.map((event) => noticeOf(event, language));
  const finalNames = new Map<string | undefined, string>();
  for (const { id, nickname, previous } of log.events) if (previous) finalNames.set(id, nickname);
  return log.events
    .filter(({ kind }) => kind !== 'rename')
    .map(({ kind, id, nickname }) =>
      noticeOf({ kind, nickname: finalNames.get(id) ?? nickname }, language),
    );
}

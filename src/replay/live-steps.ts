import type { ChatEvent, EventKind } from '../chatlog/chat-log.js';
import { escapeMarkdown } from '../text/escape.js';
import type { Language } from '../text/language.js';
import { spread } from './spread.js';
import type { Step } from './step.js';
import { noticeOf } from './transcript.js';

type Render = (kind: EventKind, nickname: string) => string;

/** Posts with the names of the moment, and on each rename an edit of every message it touches. */
export function* liveSteps(events: ChatEvent[], language: Language): Generator<Step> {
  const render: Render = (kind, nickname) => escapeMarkdown(noticeOf({ kind, nickname }, language));
  const notices = events.filter(({ kind }) => kind !== 'rename');
  const ends = spread(greatestWidths(events, render));
  const renamed = new Map<string | undefined, string>();
  const messagesOf = new Map<string | undefined, Set<number>>();
  const noticesIn = (message: number): ChatEvent[] =>
    notices.slice(ends[message - 1] ?? 0, ends[message]);
  let [posted, reached] = [0, 0];
  const step = (kind: Step['kind'], message: number): Step => {
    const lines = noticesIn(message).map((it) =>
      render(it.kind, renamed.get(it.id) ?? it.nickname),
    );
    return { kind, message, content: lines.join('\n'), notices: ends[posted - 1] };
  };

  for (const { kind, id, nickname, previous } of events) {
    if (previous !== undefined) {
      renamed.set(id, nickname);
      for (const message of messagesOf.get(id) ?? []) yield step('edit', message);
    }
    if (kind === 'rename' || ++reached < ends[posted]) continue;
    for (const notice of noticesIn(posted)) {
      messagesOf.set(notice.id, (messagesOf.get(notice.id) ?? new Set<number>()).add(posted));
    }
    yield step('post', posted++);
  }
}

/** The room that each notice needs: its width under the widest name that is still to come. */
function greatestWidths(events: ChatEvent[], render: Render): number[] {
  const widest = new Map<string | undefined, { nickname: string; width: number }>();
  const widths: number[] = [];
  for (const { kind, id, nickname, previous } of events.toReversed()) {
    const later = widest.get(id);
    if (kind !== 'rename') {
      const width = render(kind, nickname).length;
      widths.push(later ? Math.max(width, render(kind, later.nickname).length) : width);
    }
    if (previous === undefined) continue;
    const width = render('enter', nickname).length;
    if (width > (later?.width ?? 0)) widest.set(id, { nickname, width });
  }
  return widths.reverse();
}

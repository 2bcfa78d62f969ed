import { readLogRow } from '../../input/log-row.js';
import { fieldsOf } from '../../input/records/record.js';
import { findTable } from '../../input/records/table.js';
import { unwrap } from '../../input/unwrap.js';
import {
  type ChatEvent,
  type ChatLog,
  clueAt,
  type EventKind,
  type LogFormat,
  MAX_EVENTS,
  weakClue,
} from '../chat-log.js';
import { readJoined } from '../tally.js';

const KINDS: Record<string, EventKind> = { Enter: 'enter', Leave: 'leave', Change: 'rename' };
const ACTION = /(?<![a-z])(?:enter|leave|change)(?![a-z])/i;

export const records: LogFormat = {
  id: 'puzzle',
  name: { en: 'Enter/Leave/Change records', ko: 'Enter/Leave/Change 기록' },
  kinds: Object.values(KINDS),
  startsEmpty: true,
  recognise: (head) =>
    clueAt(findTable(head)?.offset ?? -1) ?? weakClue(head.normalize('NFKC').search(ACTION)),
  read: (parts) => readJoined(parts, readPuzzleLog),
};

export function readPuzzleLog(text: string): ChatLog {
  const { records, warnings } = readLogRow(unwrap(text, 'record'), MAX_EVENTS);
  const events = records.map((record): ChatEvent & { id: string } => {
    const [action, id, nickname] = fieldsOf(record);
    return { kind: KINDS[action], nickname, id };
  });
  fillInNames(events);
  return { format: 'puzzle', events, messages: 0, warnings };
}

/** Gives each leave the name of the moment, and each new name the one before it. */
function fillInNames(events: (ChatEvent & { id: string })[]): void {
  const names = new Map<string, string>();
  for (const event of events) {
    const name = names.get(event.id);
    if (event.kind === 'leave') event.nickname = name ?? '';
    else if (event.nickname !== name) {
      if (name !== undefined) event.previous = name;
      names.set(event.id, event.nickname);
    }
  }
  if (events.every(({ nickname }) => nickname)) return;
  // Someone who leaves before being named goes by the first name that the log gives them.
  for (const event of events.toReversed()) {
    if (event.nickname) names.set(event.id, event.nickname);
    else event.nickname = names.get(event.id)!;
  }
}

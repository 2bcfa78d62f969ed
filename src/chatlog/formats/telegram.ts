import { clueAt, type EventKind, type LogFormat } from '../chat-log.js';
import { itemsOf, readJsonExport, textOf } from './json-export.js';

const CLUE =
  /^\{[^]*?"(?:date_unixtime"|personal_information"|type"\s*:\s*"(?:(?:private|public)_(?:group|supergroup|channel)|personal_chat)")/;

/** What an action means for its actor, and for any other member that it names. */
const ACTIONS = new Map<unknown, { own: EventKind; others: EventKind }>([
  ['create_group', { own: 'enter', others: 'invite' }],
  ['invite_members', { own: 'enter', others: 'invite' }],
  ['remove_members', { own: 'leave', others: 'kick' }],
]);
const JOINS: unknown[] = ['join_group_by_link', 'join_group_by_request'];

/** Telegram Desktop's `result.json`. It lists members by name alone, so its ids go unused. */
export const telegram: LogFormat = {
  id: 'telegram',
  name: { en: 'Telegram export (JSON)', ko: 'Telegram 대화 파일(JSON)' },
  kinds: ['enter', 'leave', 'kick', 'invite'],
  recognise: (head) => clueAt(head.search(CLUE)),
  read: (parts) =>
    readJsonExport(parts, ({ type, action, date, actor, members }, tally) => {
      if (type === 'message') tally.addMessage();
      if (type !== 'service') return;
      const [stamp, own] = [textOf(date), textOf(actor)];
      if (JOINS.includes(action)) tally.addEvent({ kind: 'enter', nickname: own }, stamp);
      const kinds = ACTIONS.get(action);
      if (!kinds) return;
      for (const nickname of itemsOf(members).map(textOf)) {
        tally.addEvent({ kind: nickname === own ? kinds.own : kinds.others, nickname }, stamp);
      }
    }),
};

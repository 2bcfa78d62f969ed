import type { ChatLog } from '../chatlog/chat-log.js';
import type { Person } from '../chatlog/people.js';
import type { Language, Phrase } from '../text/language.js';
import { shorten } from '../text/shorten.js';

const MAX_CELL_LENGTH = 32_000;

export type Cell = string | number;

export interface Table {
  header: string[];
  rows: Iterable<Cell[]>;
}

interface Column {
  title: Phrase;
  cell: (person: Person, language: Language) => Cell | undefined;
  /** A column that a log cannot fill is left out, not filled with zeros. */
  only?: 'puzzle' | 'export';
}

const YES: Phrase = { en: 'yes', ko: '예' };
const NO: Phrase = { en: 'no', ko: '아니요' };

const COLUMNS: Column[] = [
  { title: { en: 'Id', ko: '아이디' }, cell: (person) => person.id, only: 'puzzle' },
  { title: { en: 'Nickname', ko: '닉네임' }, cell: (person) => person.nickname },
  {
    title: { en: 'Former nicknames', ko: '이전 닉네임' },
    cell: ({ formerNames }) => formerNames && shorten(formerNames.join(' → '), MAX_CELL_LENGTH),
    only: 'puzzle',
  },
  { title: { en: 'Joins', ko: '입장' }, cell: (person) => person.enter },
  { title: { en: 'Invitations', ko: '초대' }, cell: (person) => person.invite, only: 'export' },
  { title: { en: 'Leaves', ko: '퇴장' }, cell: (person) => person.leave },
  { title: { en: 'Kicks', ko: '강퇴' }, cell: (person) => person.kick, only: 'export' },
  {
    title: { en: 'Renames', ko: '닉네임 변경' },
    cell: (person) => person.rename,
    only: 'puzzle',
  },
  {
    title: { en: 'Returns after a kick', ko: '강퇴 후 재입장' },
    cell: (person) => person.returnsAfterKick,
    only: 'export',
  },
  {
    title: { en: 'Came back under another name', ko: '다른 닉네임으로 재입장' },
    cell: (person, language) => (person.cameBack ? YES : NO)[language],
    only: 'puzzle',
  },
  {
    title: { en: 'Last seen inside', ko: '마지막 기록 기준 참여 중' },
    cell: (person, language) => (person.isInside ? YES : NO)[language],
  },
  {
    title: { en: 'First notice', ko: '첫 기록' },
    cell: (person) => person.firstTime,
    only: 'export',
  },
  {
    title: { en: 'Last notice', ko: '마지막 기록' },
    cell: (person) => person.lastTime,
    only: 'export',
  },
];

export function peopleTable(log: ChatLog, people: Person[], language: Language): Table {
  const kind = log.format === 'puzzle' ? 'puzzle' : 'export';
  const columns = COLUMNS.filter(({ only = kind }) => only === kind);
  function* rows(): Generator<Cell[]> {
    for (const person of people) yield columns.map(({ cell }) => cell(person, language) ?? '');
  }
  return { header: columns.map(({ title }) => title[language]), rows: rows() };
}

import { printable } from '../../text/escape.js';
import type { Phrase } from '../../text/language.js';
import { shorten } from '../../text/shorten.js';

export type Kind = 'enter' | 'leave' | 'rename';

export interface ChatRecord {
  kind: Kind;
  id: string;
  /** For a leave, the name of the moment. */
  nickname: string;
  /** The name that this id had until now, where the record changes it. */
  previous?: string;
}

/** Takes a record as written at `offset`: action, id and nickname, unchecked and perhaps missing. */
export type OnDraft = (offset: number, fields: string[]) => void;

export const ACTIONS: Record<Kind, string> = { enter: 'Enter', leave: 'Leave', rename: 'Change' };
const KINDS = new Map(
  (Object.keys(ACTIONS) as Kind[]).flatMap((kind): [string, Kind][] => [
    [ACTIONS[kind], kind],
    [ACTIONS[kind].toLowerCase(), kind],
  ]),
);
const MAX_NAME_LENGTH = 32;
const FIELD_NAMES = [
  /^(action|event|type|kind|command|records?|동작|행동|명령어?|종류|구분|기록)$/,
  /^(id|uid|user|userid|(유저|사용자)?(아이디|id))$/,
  /^(nickname|nick|name|username|닉네임|이름)$/,
];

const refusals = {
  unknownAction: (word: string): Phrase => ({
    en: `A record begins with Enter, Leave or Change, not "${shorten(word, 20)}". If a nickname has spaces, quote each record or give it a line of its own.`,
    ko: `알 수 없는 동작입니다("${shorten(word, 20)}"). 기록은 Enter, Leave, Change 중 하나로 시작합니다. 닉네임에 공백이 있으면 기록마다 따옴표로 묶거나 줄을 나눠 주세요.`,
  }),
  noId: (action: string): Phrase => ({
    en: `${action} needs a user id.`,
    ko: `${action} 뒤에 유저 아이디가 필요합니다.`,
  }),
  noNickname: (action: string): Phrase => ({
    en: `${action} needs a nickname after the user id.`,
    ko: `${action} 기록에는 유저 아이디 뒤에 닉네임이 필요합니다.`,
  }),
  nicknameOnLeave: {
    en: 'Leave takes a user id and nothing after it.',
    ko: 'Leave 뒤에는 유저 아이디만 써 주세요.',
  },
  spaceInId: {
    en: 'A user id cannot have spaces.',
    ko: '유저 아이디에는 공백을 쓸 수 없습니다.',
  },
  tooManyFields: {
    en: 'A record has at most three fields: action, id and nickname. Put a nickname that has a comma in double quotes.',
    ko: '기록의 칸은 동작, 아이디, 닉네임 세 개까지입니다. 쉼표가 든 닉네임은 큰따옴표로 묶어 주세요.',
  },
  tooLong: (limit: number): Phrase => ({
    en: `An id or nickname may have at most ${limit} characters.`,
    ko: `아이디와 닉네임은 최대 ${limit}자입니다.`,
  }),
  unprintable: {
    en: 'An id or nickname must be printable text, with no tabs, line breaks or control characters.',
    ko: '아이디와 닉네임에는 탭, 줄바꿈, 제어 문자를 쓸 수 없습니다.',
  },
};

/** The kind of record that a word begins, in any case and width. */
export function kindOf(word: string): Kind | undefined {
  if (word.length > 6) return undefined;
  return KINDS.get(word) ?? KINDS.get(word.normalize('NFKC').toLowerCase());
}

export function takesNickname(kind: Kind | undefined): boolean {
  return kind !== 'leave';
}

/** Which of a record's fields a column or key holds, or -1. */
export function fieldNamed(name: string): number {
  if (name.length > 30) return -1;
  const plain = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  return FIELD_NAMES.findIndex((names) => names.test(plain));
}

/** The fields of a record that stands alone, so that its nickname may have spaces. */
export function fieldsOf(record: string): string[] {
  const [, action, id, nickname] = /^(\S*)\s*(\S*)\s*(.*)$/s.exec(record.trim())!;
  return [action, id, nickname];
}

/** The record that some fields mean, or what is wrong with them. */
export function recordOf(fields: string[]): ChatRecord | Phrase {
  const [word = '', id = '', nickname = ''] = fields;
  const kind = kindOf(word);
  if (!kind) return refusals.unknownAction(word);
  if (id === '') return refusals.noId(ACTIONS[kind]);
  if (/\s/.test(id)) return refusals.spaceInId;
  if (!takesNickname(kind) && nickname !== '') return refusals.nicknameOnLeave;
  if (takesNickname(kind) && nickname === '') return refusals.noNickname(ACTIONS[kind]);
  if (fields.length > 3 && fields.slice(3).some(Boolean)) return refusals.tooManyFields;
  return flawIn(id) ?? flawIn(nickname) ?? { kind, nickname, id };
}

function flawIn(name: string): Phrase | undefined {
  if (/^[ -~가-힣]{0,32}$/.test(name)) return undefined;
  // A Mac may store a syllable as two or three letters.
  const length = Array.from(name.slice(0, 8 * MAX_NAME_LENGTH).normalize()).length;
  if (length > MAX_NAME_LENGTH) return refusals.tooLong(MAX_NAME_LENGTH);
  const isUnprintable = /[\p{Cc}\p{Cs}\u2028\u2029]/u.test(name) || !printable(name).trim();
  return isUnprintable ? refusals.unprintable : undefined;
}

/** A record as the puzzle spells it. */
export function spell({ kind, id, nickname }: ChatRecord): string {
  return (takesNickname(kind) ? [ACTIONS[kind], id, nickname] : [ACTIONS[kind], id]).join(' ');
}

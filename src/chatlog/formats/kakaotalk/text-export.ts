import { printable } from '../../../text/escape.js';
import { linesOf } from '../../../text/lines.js';
import { counted, grouped } from '../../../text/numbers.js';
import { type Clue, type Part, type Reading, weakClue } from '../../chat-log.js';
import { STAMP, timeOf } from '../../stamps.js';
import type { Warning } from '../../tally.js';
import { type Notice, readNotice } from './notices.js';
import { Room } from './room.js';

export const SAVED_DATE = String.raw`(?:저장한 날짜|Date Saved)\s?:`;
const HEADER_OR_MESSAGE = new RegExp(String.raw`^(?:${SAVED_DATE}|${STAMP},\s.*\s:\s)`, 'im');
const SENDER_END = /\s:(?:\s|$)/;
const PRONOUN = /^(?:[Ii]|[Ww]e|[Hh]e|[Ss]he|[Ii]t|[Tt]hey)(?: [a-z]+)*$/;
const LONGEST_LIKELY_NAME = 40;
const LONGEST_NOTICE = 21_000;

const warnings = {
  imitations: (count) => ({
    en: `Left out: ${counted(count, 'line')} inside chat messages, worded like a notice.`,
    ko: `채팅 메시지 안에서 알림을 흉내 낸 ${grouped(count)}줄은 제외했습니다.`,
  }),
  doubts: (count) => ({
    en: `Kept as notices: ${counted(count, 'line')} such as “A left.”, which a Windows export cannot tell from the next line of a message.`,
    ko: `“A left.”처럼 Windows 대화 파일에서는 메시지의 다음 줄과 구별되지 않는 ${grouped(count)}줄을 알림으로 읽었습니다.`,
  }),
} satisfies Record<string, Warning>;

/** A line that begins a record. Any other line is `bare`: often a later line of a message. */
export interface Entry {
  type: 'day' | 'message' | 'system' | 'bare';
  stamp?: string;
  body?: string;
  sender?: string;
}

type Dialect = (line: string) => Entry;

/** What the three text exports have alike, and so the weakest of clues. */
export function headerClue(head: string): Clue | undefined {
  return HEADER_OR_MESSAGE.test(head) ? weakClue(head.length) : undefined;
}

export function messageIn(stamp: string, body: string): Entry | undefined {
  const end = body.search(SENDER_END);
  return end < 0 ? undefined : { type: 'message', stamp, sender: body.slice(0, end) };
}

/**
 * The exports that write a record on a line, and let a message run on over more. KakaoTalk ends a
 * record with CRLF, so a line after a lone LF is part of a message, whatever it says. A file whose
 * line ends were rewritten is read without that help.
 */
export function readTextExport(parts: Part[], dialect: Dialect): Reading {
  const composed = parts.map((part) => ({ ...part, text: part.text.normalize() }));
  const rewritten = new Set<Part>();
  const attempt = (): Reading | undefined => {
    const room = new Room();
    const known = rewritten.size;
    room.tally.readParts(composed, (text, part) => {
      const trustsCrlf = !rewritten.has(part) && mayHaveCrlf(text);
      if (!scan(text, dialect, room, trustsCrlf)) rewritten.add(part);
    });
    return rewritten.size === known ? room.reading() : undefined;
  };
  return attempt() ?? attempt()!;
}

function mayHaveCrlf(text: string): boolean {
  return text.includes('\r\n') && !/[^\r]\n/.test(text.slice(-2));
}

/** Gives up on finding that a record which is no message ends in a lone LF. */
function scan(text: string, dialect: Dialect, room: Room, trustsCrlf: boolean): boolean {
  let within: 'header' | 'message' | 'system' = 'header';
  let lastStamp = '';
  for (const line of linesOf(text)) {
    const plain = printable(line.text.slice(0, LONGEST_NOTICE)).trim();
    const { type, stamp, body, sender = '' } = dialect(plain);
    const notice = body === undefined ? undefined : readNotice(body);
    if (type === 'bare' && !notice) {
      room.tally.skip(line.offset);
      continue;
    }
    const runsOn = trustsCrlf && followsLoneLf(text, line.offset);
    if (runsOn && within === 'system' && type !== 'bare') return false;

    if (within === 'message') {
      const isDoubtful = type === 'bare' && !!notice && isDoubtfulNotice(notice, room.names);
      const isPasted = type === 'system' && isEarlierDay(stamp!, lastStamp);
      if (runsOn || isPasted || (isDoubtful && readsAsChat(notice))) {
        if (notice?.kind) room.tally.warn(warnings.imitations);
        continue;
      }
      if (isDoubtful) room.tally.warn(warnings.doubts);
    }

    within = type === 'message' ? 'message' : 'system';
    lastStamp = stamp ?? lastStamp;
    if (type === 'message') room.addMessage(sender);
    if (notice) room.addNotice(notice, lastStamp);
  }
  return true;
}

function followsLoneLf(text: string, lineStart: number): boolean {
  let at = lineStart - 1;
  while (at >= 0 && text[at] !== '\r' && text[at].trim() === '') at -= 1;
  return text[at] !== '\r';
}

// A notice dated before the message above it was pasted into that message.
function isEarlierDay(stamp: string, other: string): boolean {
  return stamp !== other && timeOf(stamp)!.slice(0, 10) < timeOf(other)!.slice(0, 10);
}

// Windows marks no notice as one, so only the wording can tell it from a message's next line.
function isDoubtfulNotice(notice: Notice, names: Set<string>): boolean {
  const subject = notice.inviter ?? notice.nicknames.at(0) ?? '';
  if (subject.length > LONGEST_LIKELY_NAME) return true;
  return notice.isCommonplace === true && (notice.kind === 'enter' || !names.has(subject));
}

function readsAsChat({ kind, nicknames, inviter }: Notice): boolean {
  const subject = inviter ?? nicknames[0];
  return kind === 'enter' || subject.length > LONGEST_LIKELY_NAME || PRONOUN.test(subject);
}

import { printable } from '../../text/escape.js';
import { Refusal } from '../../text/refusal.js';
import { clueAt, type EventKind, type LogFormat, type Part, type Reading } from '../chat-log.js';
import { DATE, HALF, SHORT_DATE } from '../stamps.js';
import { imitations, Tally } from '../tally.js';

const TIME = String.raw`(?:${HALF}\s?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?${HALF})?`;
const LINE = new RegExp(String.raw`^\u200e?\[?(${DATE}),?\s+(${TIME})(?:\]|\s[-–])\s(.*)`, 'im');
// Programs stamp their logs in much the same way, but put no comma after the date.
const CLUE = new RegExp(
  [
    String.raw`^\[?${DATE}(?:,\s+|\s(?=오))${TIME}(?:\]|\s-)\s`,
    String.raw`^\[?${SHORT_DATE}\s${TIME}(?:\]|\s-)\s.{1,100}(?::\s|\sleft$|\sadded\s)`,
    "this group's invite link|end-to-end encrypted",
  ].join('|'),
  'im',
);
const SIGNED = /^(.{1,100}?):(?:\s(.*))?$/s;
const EVENT_WORD = /\b(?:joined|left|added|removed)\b/i;
const MARK = '\u200e';
const ATTACHMENT = /\somitted$|<attached:/;
// These may quote a group's name, which may look like anything.
const NO_EVENT =
  /^(?:Messages .*end-to-end encrypted|Your security code|[^:]{1,100}? (?:(?:changed|created|deleted|reset) (?:the|this|group|their|to)|(?:added|removed) (?:the|this) group|pinned a|turned o|requested to|started a|(?:is|now|longer) (?:now )?an admin|now an admin))/i;
const WORDINGS: [EventKind, RegExp][] = [
  ['enter', /^(.{1,100}?) joined(?: (?:using|from|via) .*)?$/],
  ['leave', /^(.{1,100}) left(?: the group)?$/],
  ['invite', /^(.{1,2000}) (?:was|were) added$/],
  ['kick', /^(.{1,2000}) (?:was|were) removed$/],
  ['invite', /^.{1,100}? added (.+)$/],
  ['kick', /^.{1,100}? removed (.+)$/],
];

const notEnglish = {
  en: 'This is a WhatsApp export, but its notices are not in English. Set the phone to English and export the chat again.',
  ko: 'WhatsApp 대화 파일이지만 알림이 영어가 아닙니다. 휴대전화 언어를 영어로 바꾼 뒤 다시 내보내 주세요.',
};

/** `3/19/24, 6:04 PM - A: text`, or on iOS `[19/03/2024, 18:04:20] A: text`. */
export const whatsapp: LogFormat = {
  id: 'whatsapp',
  name: { en: 'WhatsApp export (English)', ko: 'WhatsApp 대화 파일(영어)' },
  kinds: ['enter', 'leave', 'kick', 'invite'],
  recognise: (head) => (CLUE.test(head) ? clueAt(head.search(LINE)) : undefined),
  read,
};

function read(parts: Part[]): Reading {
  const tally = new Tally();
  const senders = tally.speakers;
  let [known, unknown] = [0, 0];
  tally.readParts(parts, () => {
    let above: string[] = [];
    for (const { stamp, body } of recordsOf(tally)) {
      const { sender, notice } = splitRecord(body, senders);
      const said = notice === undefined ? undefined : readNotice(notice, senders);
      if (said?.kind && isPasted(stamp, above, tally)) {
        tally.skipWith(imitations);
        continue;
      }
      above = [above.at(-1) ?? stamp, stamp];
      tally.calendar.learn(stamp);
      if (said) {
        known += 1;
        const { kind, names } = said;
        if (kind) for (const nickname of names) tally.addEvent({ kind, nickname }, stamp);
      } else if (sender === undefined || EVENT_WORD.test(notice ?? '')) {
        unknown += 1;
        tally.skipUnknown();
      } else {
        tally.addMessage(notice === undefined ? sender : undefined);
      }
    }
  });
  if (known === 0 && unknown > 0) throw new Refusal(notEnglish);
  return tally.reading();
}

/** The stamped lines. The others are later lines of a message. */
function* recordsOf(tally: Tally): Generator<{ stamp: string; body: string }> {
  for (const line of tally.lines()) {
    const [, date, time, body] = LINE.exec(line) ?? [];
    if (body !== undefined) yield { stamp: `${date} ${time.replace(/\.(?=\d)/g, ':')}`, body };
    else if (tally.isUnended()) tally.skipUnknown();
    else tally.skip();
  }
}

/** A notice has no sender. A new iPhone gives it one, and puts an unseen mark before its text. */
function splitRecord(body: string, senders: Set<string>): { sender?: string; notice?: string } {
  const [, signature, text = ''] = SIGNED.exec(body) ?? [];
  if (signature === undefined) return { notice: plain(body) };
  const sender = plain(signature);
  if (!text.startsWith(MARK) || ATTACHMENT.test(text)) return { sender };
  const notice = plain(text);
  // The group signs what it likes; a person signs only a notice that concerns them.
  const isTheirs = !senders.has(sender) || notice.includes(sender) || /\byou\b/i.test(notice);
  return isTheirs ? { sender, notice } : { sender };
}

function readNotice(
  text: string,
  senders: Set<string>,
): { kind?: EventKind; names: string[] } | undefined {
  if (NO_EVENT.test(text)) return { names: [] };
  for (const [kind, pattern] of WORDINGS) {
    const list = pattern.exec(text)?.[1];
    if (list === undefined) continue;
    const isOne = kind === 'enter' || kind === 'leave' || senders.has(list);
    const names = isOne ? [list] : list.split(/,? and |, /);
    if (names.some((name) => name.length > 100)) return undefined;
    return { kind, names: names.map((name) => (name === 'you' ? 'You' : name)) };
  }
  return undefined;
}

/** Dated before the last two records. One later date may itself have been pasted. */
function isPasted(stamp: string, above: string[], { calendar }: Tally): boolean {
  const [day, ...others] = [stamp, ...above].map((one) => calendar.timeOf(one)?.slice(0, 10));
  return day !== undefined && others.length > 0 && others.every((other = day) => other > day);
}

function plain(text: string): string {
  return printable(text).replace(/\s/g, ' ').trim();
}

import { counted, grouped } from '../../text/numbers.js';
import { clueAt, type LogFormat, type Part, type Reading } from '../chat-log.js';
import type { Warning } from '../tally.js';
import { Channel, IRC_KINDS, wording, type Wordings } from './irc.js';

const STAMP = String.raw`\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d`;
const LINE = new RegExp(String.raw`^(${STAMP})\t([^\t]*)(?:\t(.*))?$`, 'ms');
const ARROW_LINE = new RegExp(String.raw`^${STAMP}\t(?:-->|<--|--)\t`, 'm');
const CLIENT = /^(?:-->|<--|--|=!=|)$/;
const ENGLISH = /\shas\s(?:joined|left|quit|kicked)\b/;
const ADDRESS = String.raw`\((?<address>\S*@\S* ?)\)`;

// WeeChat translates its notices, but keeps the arrows.
const WORDINGS: Wordings = [
  ['enter', wording(`--> (?<nick>NICK) (?:.{0,300}?${ADDRESS}|has joined )`)],
  ['leave', wording(`<-- (?<nick>NICK) (?:${ADDRESS}|has (?:left|quit))`)],
  ['kick', wording('<-- NICK has kicked (?<nick>NICK)')],
  ['rename', wording('-- (?:You are|(?<nick>NICK) is) now known as (?<next>NICK)$')],
  ['arrived', wording(String.raw`-- Channel \S+: \d+ nick`)],
];

const translated: Warning = (count) => ({
  en: `Read by the arrow alone: ${counted(count, 'notice')} not in English. Kicks and renames in that language are left out.`,
  ko: `영어가 아닌 알림 ${grouped(count)}개는 화살표만 보고 읽었습니다. 그 언어로 적힌 강퇴와 닉네임 변경은 빠집니다.`,
});

/** A stamp, a sender and a text, with tabs between. A notice has an arrow for its sender. */
export const weechat: LogFormat = {
  id: 'weechat',
  name: { en: 'IRC log (WeeChat)', ko: 'IRC 로그(WeeChat)' },
  kinds: IRC_KINDS,
  // But for the arrows, these are the rows of a Mac export saved with tabs.
  recognise: (head) => (ARROW_LINE.test(head) ? clueAt(head.search(LINE)) : undefined),
  read,
};

function read(parts: Part[]): Reading {
  const channel = new Channel(WORDINGS);
  return channel.read(parts, (line) => {
    const [, stamp, sender, text = ''] = LINE.exec(line) ?? [];
    if (stamp === undefined) return channel.tally.skipUnknown();
    if (!CLIENT.test(sender)) return channel.tally.addMessage();
    const isArrow = sender === '-->' || sender === '<--';
    if (isArrow && !ENGLISH.test(text) && !channel.tally.isUnended())
      channel.tally.warn(translated);
    if (sender === '') channel.tally.skip();
    else channel.addNotice(`${sender} ${text}`, stamp);
  });
}

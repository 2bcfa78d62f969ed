import { printable } from '../text/escape.js';
import { linesWith } from '../text/lines.js';
import type { Dialect } from './dialects.js';
import { addEvents, type Findings, noFindings } from './findings.js';
import { STAMP_CLUE, timeOf } from './stamps.js';
import { NOTICE_CLUE, readSystemLine, type SystemLine } from './system-lines.js';

const PRONOUN = /^(?:[Ii]|[Ww]e|[Hh]e|[Ss]he|[Ii]t|[Tt]hey)(?: [a-z]+)*$/;
const LONGEST_LIKELY_NAME = 40;

/**
 * KakaoTalk ends a record with CRLF, so a line after a lone LF is part of a message, whatever it
 * says. A file whose line ends were rewritten is read without that help.
 */
export function readTextExport(text: string, dialect: Dialect): Findings {
  const mayHaveCrlf = text.includes('\r\n') && !/[^\r]\n/.test(text.slice(-2));
  return (mayHaveCrlf ? scan(text, dialect, true) : undefined) ?? scan(text, dialect, false)!;
}

/** Gives up on finding that a record which is no message ends in a lone LF. */
function scan(text: string, dialect: Dialect, trustsCrlf: boolean): Findings | undefined {
  const findings = noFindings();
  const noticed = new Set<string>();
  const isKnown = (name: string): boolean => noticed.has(name) || findings.senders.has(name);
  let within: 'header' | 'message' | 'system' = 'header';
  let lastStamp = '';
  for (const line of linesWith(text, `${STAMP_CLUE}|${NOTICE_CLUE}`)) {
    const { type, stamp, body, sender } = dialect(printable(line.text).trim());
    const said = body === undefined ? undefined : readSystemLine(body);
    if (type === 'bare' && !said) continue;
    const runsOn = trustsCrlf && followsLoneLf(text, line.offset);
    if (runsOn && within === 'system' && type !== 'bare') return undefined;

    if (within === 'message') {
      const isDoubtful = type === 'bare' && !!said && isDoubtfulNotice(said, isKnown);
      const isPasted = type === 'system' && isEarlierDay(stamp!, lastStamp);
      if (runsOn || isPasted || (isDoubtful && readsAsChat(said))) {
        if (said?.kind) findings.imitations += 1;
        continue;
      }
      if (isDoubtful) findings.doubts += 1;
    }

    within = type === 'message' ? 'message' : 'system';
    lastStamp = stamp ?? lastStamp;
    if (type === 'message') findings.messages += 1;
    if (sender) findings.senders.add(sender);
    if (said) addEvents(findings, said, timeOf(lastStamp));
    if (type === 'bare') said?.nicknames.forEach((nickname) => noticed.add(nickname));
  }
  return findings;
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
function isDoubtfulNotice(said: SystemLine, isKnown: (name: string) => boolean): boolean {
  const subject = said.inviter ?? said.nicknames.at(0) ?? '';
  if (subject.length > LONGEST_LIKELY_NAME) return true;
  return said.isCommonplace === true && (said.kind === 'enter' || !isKnown(subject));
}

function readsAsChat({ kind, nicknames, inviter }: SystemLine): boolean {
  const subject = inviter ?? nicknames[0];
  return kind === 'enter' || subject.length > LONGEST_LIKELY_NAME || PRONOUN.test(subject);
}

import { CLOCK, DAY, STAMP } from './stamps.js';

/** A line that begins a record. Any other line is `bare`: often a later line of a message. */
export interface Entry {
  type: 'day' | 'message' | 'system' | 'bare';
  stamp?: string;
  body?: string;
  sender?: string;
}

export type Dialect = (line: string) => Entry;

const WINDOWS_DAY = new RegExp(String.raw`^-{5,30}\s(${DAY})\s-{5,30}$`, 'i');
const WINDOWS_MESSAGE = new RegExp(String.raw`^\[(.{0,200}?)\]\s\[${CLOCK}\](?:\s|$)`, 'i');
const IOS_DAY = new RegExp(`^${DAY}$`, 'i');
const STAMPED = new RegExp(String.raw`^(${STAMP})(?:$|([,:])\s)`, 'i');
const SENDER_END = /\s:(?:\s|$)/;

function windows(line: string): Entry {
  const sender = WINDOWS_MESSAGE.exec(line)?.[1];
  if (sender !== undefined) return { type: 'message', sender };
  const day = WINDOWS_DAY.exec(line);
  return day ? { type: 'day', stamp: day[1] } : { type: 'bare', body: line };
}

function android(line: string): Entry {
  const [start, stamp, mark] = STAMPED.exec(line) ?? [];
  if (start === undefined || mark === ':') return { type: 'bare' };
  if (mark === undefined) return { type: 'day', stamp };
  const body = line.slice(start.length);
  return message(stamp, body) ?? { type: 'system', stamp, body };
}

function ios(line: string): Entry {
  const [start, stamp, mark] = STAMPED.exec(line) ?? [];
  if (start === undefined) return IOS_DAY.test(line) ? { type: 'day' } : { type: 'bare' };
  const body = line.slice(start.length);
  if (mark === ':') return { type: 'system', stamp, body };
  return message(stamp, body) ?? { type: 'bare' };
}

function message(stamp: string, body: string): Entry | undefined {
  const end = body.search(SENDER_END);
  return end < 0 ? undefined : { type: 'message', stamp, sender: body.slice(0, end) };
}

/** The three formats that write a record on a line, and let a message run on over more. */
export const DIALECTS = { windows, android, ios } satisfies Record<string, Dialect>;

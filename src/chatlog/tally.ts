import { placeOf, refusalAt } from '../input/place.js';
import type { Phrase } from '../text/language.js';
import { counted, grouped } from '../text/numbers.js';
import { Refusal } from '../text/refusal.js';
import { shorten } from '../text/shorten.js';
import { type ChatEvent, MAX_EVENTS, type Part, type Reading } from './chat-log.js';
import { timeOf } from './stamps.js';

/** Far more lines than one message can have. */
const MOST_STRAY_LINES = 20_000;

export type Warning = (count: number) => Phrase;

const refusals = {
  tooManyEvents: {
    en: `A log may have at most ${grouped(MAX_EVENTS)} events.`,
    ko: `입장, 퇴장 같은 기록은 최대 ${grouped(MAX_EVENTS)}건까지 읽을 수 있습니다.`,
  },
  strayLines: {
    en: `This begins as a chat log, but from here on over ${grouped(MOST_STRAY_LINES)} lines in a row are neither messages nor notices.`,
    ko: `대화 로그로 시작하지만, 여기부터 ${grouped(MOST_STRAY_LINES)}줄 넘게 메시지도 알림도 아닌 내용이 이어집니다.`,
  },
};

const warnings = {
  undated: (count) => ({
    en: `Shown without a date: ${counted(count, 'notice')}, for which the log gives none that is certain.`,
    ko: `알림 ${grouped(count)}개는 로그에서 날짜를 확정할 수 없어 날짜 없이 표시합니다.`,
  }),
} satisfies Record<string, Warning>;

/** What a reader has found so far, over all the parts of a log. */
export class Tally {
  events: ChatEvent[] = [];
  private messages = 0;
  private part: Part = { text: '' };
  private readonly warned = new Map<Warning, number>();
  private readonly strays: number[] = [];

  /** Hands over each part's text in turn. Offsets are then into that text. */
  readParts(parts: Part[], read: (text: string, part: Part) => void): void {
    for (const part of parts) {
      this.part = part;
      this.strays.length = 0;
      try {
        read(part.text, part);
      } catch (error) {
        throw error instanceof Refusal ? naming(part, error) : error;
      }
    }
  }

  addEvent(event: ChatEvent, stamp: string | undefined): void {
    event.time = stamp && timeOf(stamp);
    if (event.time === undefined) this.warn(warnings.undated);
    if (this.events.push(event) > MAX_EVENTS) throw new Refusal(refusals.tooManyEvents);
    this.strays.length = 0;
  }

  addMessage(): void {
    this.messages += 1;
    this.strays.length = 0;
  }

  /** A line that is neither. A long run of them ends the reading, so that junk costs little. */
  skip(offset: number): void {
    if (this.strays.push(offset) <= MOST_STRAY_LINES) return;
    throw refusalAt(this.part.text, this.strays[0], refusals.strayLines);
  }

  warn(warning: Warning): void {
    this.warned.set(warning, (this.warned.get(warning) ?? 0) + 1);
  }

  reading(): Reading {
    const { events, messages } = this;
    return { events, messages, warnings: [...this.warned].map(([say, count]) => say(count)) };
  }
}

/** A refusal about a part, which names it if it is in a zip. */
export function naming({ fileName = '', isInZip }: Omit<Part, 'text'>, refusal: Refusal): Refusal {
  if (!isInZip) return refusal;
  const { reason, ...details } = refusal.grounds;
  const name = shorten(fileName, 100);
  const named = { en: `In "${name}": ${reason.en}`, ko: `"${name}" 파일: ${reason.ko}` };
  return new Refusal(named, details);
}

/** Reads parts as one text, and places a refusal in the part that it is about. */
export function readJoined(parts: Part[], read: (text: string) => Reading): Reading {
  try {
    return read(parts.map(({ text }) => text).join('\n'));
  } catch (error) {
    if (!(error instanceof Refusal) || !error.grounds.place) throw error;
    const { place } = error.grounds;
    for (const part of parts) {
      const lines = placeOf(`${part.text}\n`, part.text.length + 1).line - 1;
      if (place.line <= lines) throw naming(part, error);
      place.line -= lines;
    }
    throw error;
  }
}

import { counted, grouped } from '../../../text/numbers.js';
import type { ChatEvent, Reading } from '../../chat-log.js';
import { Tally, type Warning } from '../../tally.js';
import type { Notice } from './notices.js';

const KICKER_END = /님이\s/g;

const warnings = {
  kickers: (count) => ({
    en: `Read as A removing B: ${counted(count, 'line')} such as “A님이 B님을 내보냈습니다.”, where “A님이 B” could also be one nickname.`,
    ko: `“A님이 B님을 내보냈습니다.” 형태의 ${grouped(count)}줄은 B님이 강퇴된 것으로 읽었습니다. “A님이 B” 전체가 닉네임일 수도 있습니다.`,
  }),
} satisfies Record<string, Warning>;

/** A tally that knows the room's people, by whom a notice with two readings is settled. */
export class Room {
  readonly tally = new Tally();
  /** Everyone who has spoken, or is named beyond doubt. */
  readonly names = new Set<string>();
  private readonly kicks: ChatEvent[] = [];

  addMessage(sender: string): void {
    this.tally.addMessage();
    this.names.add(sender);
  }

  addNotice({ kind, nicknames }: Notice, stamp: string | undefined): void {
    if (!kind) return;
    for (const name of nicknames) {
      const event = { kind, nickname: name.trim() };
      this.tally.addEvent(event, stamp);
      if (kind === 'kick' && event.nickname.search(KICKER_END) > 0) this.kicks.push(event);
      else this.names.add(event.nickname);
    }
  }

  reading(): Reading {
    for (const kick of this.kicks) this.dropKicker(kick);
    return this.tally.reading();
  }

  /** In `A님이 B님을 내보냈습니다.` it is B who goes, unless someone is called `A님이 B`. */
  private dropKicker(kick: ChatEvent): void {
    const { names } = this;
    if (names.has(kick.nickname)) return;
    const readings = Array.from(kick.nickname.matchAll(KICKER_END), ({ 0: end, index }) => ({
      kicker: kick.nickname.slice(0, index),
      kicked: kick.nickname.slice(index + end.length),
    }));
    const known = readings.find(({ kicker, kicked }) => names.has(kicker) || names.has(kicked));
    if (!known) this.tally.warn(warnings.kickers);
    kick.nickname = (known ?? readings[0]).kicked;
  }
}

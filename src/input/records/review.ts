import type { Phrase } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { shorten } from '../../text/shorten.js';
import { refusalAt } from '../place.js';
import { type ChatRecord, takesNickname, timeOf } from './record.js';

const MAX_WARNINGS = 5;
const HOLDS_RECORD = /[\s,;"'“‘](?:(?:enter|change) \S+ \S|(?:leave|kick) \S+(?:$|[\s,;]))/i;

const neverNamed = (id: string): Phrase => ({
  en: `"${id}" leaves but never has a nickname: no Enter or Change has that id.`,
  ko: `"${id}" 유저는 나간 기록만 있어 닉네임을 알 수 없습니다. 이 아이디의 Enter나 Change 기록이 필요합니다.`,
});

/** Each follows the text that it is about. */
const warnings = {
  enter: { en: 'enters while already inside.', ko: '유저가 이미 방에 있는데 다시 들어왔습니다.' },
  leave: { en: 'leaves while not inside.', ko: '유저가 방에 없는데 나갔습니다.' },
  rename: { en: 'is renamed while outside.', ko: '유저가 방 밖에서 닉네임을 바꿨습니다.' },
  kick: { en: 'is kicked while not inside.', ko: '유저가 방에 없는데 강퇴되었습니다.' },
  notATime: {
    en: 'is not a time such as 2026-03-09T23:56:14, so records with such a time have none.',
    ko: '값은 2026-03-09T23:56:14 형식의 시각이 아니어서, 이런 기록은 시각 없이 읽었습니다.',
  },
  holdsRecord: {
    en: 'was read as one nickname. If it holds another record, give that a line of its own.',
    ko: '전체를 닉네임 하나로 읽었습니다. 다른 기록이 섞여 있다면 줄을 나눠 주세요.',
  },
};

const moreWarnings = (count: number): Phrase => ({
  en: `And ${counted(count, 'more warning')}.`,
  ko: `그 밖에 경고가 ${grouped(count)}개 더 있습니다.`,
});

export const inRecord = (number: number, reason: Phrase): Phrase => ({
  en: `Record ${grouped(number)}: ${reason.en}`,
  ko: `${grouped(number)}번째 기록: ${reason.ko}`,
});

/** Follows each id through a log: fills in its names, and notes what is odd but has one meaning. */
export class Review {
  readonly records: ChatRecord[] = [];
  /** The last record itself says who is inside, so that a million ids need no object each. */
  readonly #last = new Map<string, ChatRecord>();
  readonly #renamedOutside = new Set<ChatRecord>();
  /** The leaves of each id that has no nickname yet, and where the first stands. */
  readonly #nameless = new Map<string, { offset: number; leaves: ChatRecord[] }>();
  readonly #warnings: Phrase[] = [];
  #oddities = 0;
  #hasOddTime = false;

  add(record: ChatRecord, offset: number): void {
    const { kind, id, nickname } = record;
    const last = this.#last.get(id);
    this.#last.set(id, record);
    this.records.push(record);

    const wasInside = !!last && takesNickname(last.kind) && !this.#renamedOutside.has(last);
    if ((kind === 'enter') === wasInside) this.#warn(id, warnings[kind]);
    if (kind === 'rename' && !wasInside) this.#renamedOutside.add(record);
    if (HOLDS_RECORD.test(nickname)) this.#warn(nickname, warnings.holdsRecord);

    if (last) record.id = last.id;
    if (!last?.nickname) this.#awaitName(record, offset);
    else if (!takesNickname(kind)) record.nickname = last.nickname;
    else if (nickname !== last.nickname) record.previous = last.nickname;
  }

  /** A column of times that cannot be read is one more column to ignore, but not in silence. */
  addTime(record: ChatRecord, stamp: string): void {
    record.time ??= timeOf(stamp);
    if (record.time || this.#hasOddTime) return;
    this.#hasOddTime = true;
    this.#warn(shorten(stamp, 32), warnings.notATime);
  }

  /** The warnings. An id that never has a nickname is refused. */
  conclude(text: string): Phrase[] {
    for (const [id, { offset }] of this.#nameless) throw refusalAt(text, offset, neverNamed(id));
    const more = this.#oddities - MAX_WARNINGS;
    return more > 0 ? [...this.#warnings, moreWarnings(more)] : this.#warnings;
  }

  /** Someone who leaves before being named goes by the first name that the log gives them. */
  #awaitName(record: ChatRecord, offset: number): void {
    const { id, nickname } = record;
    const waiting = this.#nameless.get(id);
    if (nickname) {
      waiting?.leaves.forEach((leave) => (leave.nickname = nickname));
      if (waiting) this.#nameless.delete(id);
    } else if (waiting) waiting.leaves.push(record);
    else this.#nameless.set(id, { offset, leaves: [record] });
  }

  #warn(name: string, { en, ko }: Phrase): void {
    if (this.#oddities++ >= MAX_WARNINGS) return;
    const warning = { en: `"${name}" ${en}`, ko: `"${name}" ${ko}` };
    this.#warnings.push(inRecord(this.records.length, warning));
  }
}

import { printable } from '../../text/escape.js';
import { counted, grouped } from '../../text/numbers.js';
import type { EventKind, Part, Reading } from '../chat-log.js';
import { Tally, type Warning } from '../tally.js';

export const IRC_KINDS: EventKind[] = ['enter', 'leave', 'rename', 'kick'];

const warnings = {
  netsplits: (count) => ({
    en: `Left out: some of the people in ${counted(count, 'netsplit line')}, whose list the log cut short.`,
    ko: `넷스플릿 기록 ${grouped(count)}줄은 명단이 줄여져 있어 일부 사람이 빠졌습니다.`,
  }),
} satisfies Record<string, Warning>;

/**
 * One client's notices, each matched from its start, since reasons and topics are typed by people.
 * The groups are `nick` (or a list, `nicks`), `address`, and for a rename `next`; a rename with no
 * `nick` is the logger's own. `arrived` follows the logger's own join.
 */
export type Wordings = [EventKind | 'arrived', RegExp][];

/** `NICK` in a pattern stands for a nick, and a space for any one space. */
export function wording(pattern: string): RegExp {
  return new RegExp(`^${pattern.replaceAll('NICK', '\\S{1,100}').replaceAll(' ', '\\s')}`);
}

interface Person {
  id: string;
  nickname: string;
  /** `user@host`, where the log has given it. */
  address?: string;
  isInside: boolean;
}

/** IRC has renames but no ids, so each person is given one and followed from nick to nick. */
export class Channel {
  readonly tally = new Tally();
  /** Who goes, or last went, by each nick. A rename frees the old one. */
  private readonly holders = new Map<string, Person>();
  /** Who has been seen with each nick at each address. */
  private readonly sightings = new Map<string, Person>();
  private count = 0;
  private lastToJoin?: Person;
  private logger?: Person;

  constructor(
    private readonly wordings: Wordings,
    private readonly undated?: Warning,
  ) {}

  read(parts: Part[], readLine: (line: string, part: Part) => void): Reading {
    this.tally.readParts(parts, (part) => {
      for (const line of this.tally.lines()) readLine(line, part);
    });
    return this.tally.reading();
  }

  /** Takes a line that the client wrote. Most, such as modes and topics, are not events. */
  addNotice(line: string, stamp: string): void {
    const text = printable(line);
    for (const [kind, pattern] of this.wordings) {
      const match = pattern.exec(text);
      if (!match) continue;
      const { nick, nicks, address, next } = match.groups ?? {};
      if (kind === 'arrived') this.logger = this.lastToJoin;
      else if (kind === 'rename') this.rename(nick, next, stamp);
      else
        for (const one of nicks ? this.listOf(nicks) : [nick]) this.move(kind, one, address, stamp);
      return;
    }
    if (this.tally.isUnended()) this.tally.warnOfCut();
    this.tally.skip();
  }

  private listOf(list: string): string[] {
    const [names, more] = list.split(/,?\s\(\+\d/);
    if (more !== undefined) this.tally.warn(warnings.netsplits);
    return names.match(/[^\s,@+%&~]{1,100}/g) ?? [];
  }

  private move(kind: EventKind, nick: string, address: string | undefined, stamp: string): void {
    const known = kind === 'enter' ? this.returning(nick, address) : this.holders.get(keyOf(nick));
    const person = known ?? this.newcomer(nick);
    const previous = kind === 'enter' && person.nickname !== nick ? person.nickname : undefined;
    this.sight(person, address ?? person.address);
    if (kind === 'enter') this.lastToJoin = this.name(person, nick);
    person.isInside = kind === 'enter';
    this.add(kind, person, previous, stamp);
  }

  private rename(nick: string | undefined, next: string, stamp: string): void {
    const known = nick === undefined ? this.logger : this.holders.get(keyOf(nick));
    const person = known ?? this.newcomer(nick ?? next);
    const previous = person.nickname === next ? undefined : person.nickname;
    if (nick === undefined) this.logger = person;
    person.isInside = true;
    this.add('rename', this.name(person, next), previous, stamp);
  }

  /** A nick that nobody holds is anyone's to take, so the address says who has come. */
  private returning(nick: string, address: string | undefined): Person | undefined {
    const holder = this.holders.get(keyOf(nick));
    const seen = this.sightings.get(keyOf(nick, address));
    if (seen && !seen.isInside) return seen;
    return holder && mayBeOne(holder.address, address) ? holder : undefined;
  }

  private newcomer(nickname: string): Person {
    return this.name({ id: `u${++this.count}`, nickname, isInside: false }, nickname);
  }

  private name(person: Person, nickname: string): Person {
    const old = keyOf(person.nickname);
    if (this.holders.get(old) === person) this.holders.delete(old);
    person.nickname = nickname;
    this.holders.set(keyOf(nickname), person);
    this.sight(person, person.address);
    return person;
  }

  private sight(person: Person, address: string | undefined): void {
    person.address = address;
    if (address) this.sightings.set(keyOf(person.nickname, address), person);
  }

  private add(kind: EventKind, person: Person, previous: string | undefined, stamp: string): void {
    const event = { kind, nickname: person.nickname, id: person.id };
    this.tally.addEvent(
      previous === undefined ? event : { ...event, previous },
      stamp,
      this.undated,
    );
  }
}

/** IRC ignores case. */
function keyOf(nick: string, address = ''): string {
  return `${nick} ${address}`.toLowerCase();
}

/** People change network, and less often their user name, but seldom both at once. */
function mayBeOne(one: string | undefined, other: string | undefined): boolean {
  if (!one || !other) return true;
  const [[user, host], [otherUser, otherHost]] = [one.split('@'), other.split('@')];
  return user === otherUser || (host === otherHost && host.trim() !== '');
}
